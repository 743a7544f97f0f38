"""Hold a request to the discovery document that the installed client carries."""

import json

from googleapiclient.discovery_cache import get_static_doc

DOCUMENT = json.loads(get_static_doc("youtube", "v3"))
SCOPE = "https://www.googleapis.com/auth/youtube.force-ssl"
TYPES = {"string": str, "integer": int, "boolean": bool, "array": list, "object": dict}
METHODS = [
    method
    for resource in DOCUMENT["resources"].values()
    for method in resource.get("methods", {}).values()
]


def method_at(verb, path):
    path = path.removeprefix("/upload").removeprefix("/")
    (method,) = (m for m in METHODS if (m["httpMethod"], m["path"]) == (verb, path))
    return method


def check_request(method, query, body):
    assert SCOPE in method["scopes"]
    assert set(query) <= {*method["parameters"], *DOCUMENT["parameters"]}
    assert all(name in query for name, p in method["parameters"].items() if p.get("required"))
    if body:
        check_value(body, method["request"])
        assert set(body) - {"id"} == set(query["part"].split(",")) - {"id"}


def check_value(value, schema):
    assert not schema.get("description", "").startswith("Output only")
    schema = DOCUMENT["schemas"].get(schema.get("$ref"), schema)
    assert isinstance(value, TYPES[schema["type"]])
    assert value in schema.get("enum", [value])
    if isinstance(value, dict):
        for key, part in value.items():
            check_value(part, schema["properties"][key])
    elif isinstance(value, list):
        for part in value:
            check_value(part, schema["items"])
