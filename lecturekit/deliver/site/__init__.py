"""The course as static pages that work from disk or from any web host."""

from lecturekit.deliver.site.writer import write_site

__all__ = ["write_site"]
