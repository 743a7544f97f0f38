import pkgutil
import subprocess
import sys

import mathcore


def test_no_module_loads_the_heavy_parts_of_scipy():
    names = ", ".join(f"mathcore.{m.name}" for m in pkgutil.iter_modules(mathcore.__path__))
    code = f"import sys, {names}; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert "mathcore.glm" in loaded
    assert not loaded & {"scipy.stats", "scipy.optimize", "scipy.integrate", "manim"}
