import json

from harness_mini import connect
from harness_mini.model_call.schemas import inline_references
from tests.model_call.support import DONE, call_model, serve


def build_object(**properties):
    return {"type": "object", "properties": properties}


def test_a_local_server_receives_inlined_references():
    item = build_object(name={"type": "string"})
    schema = build_object(item={"$ref": "#/$defs/Item", "title": "A"}) | {"$defs": {"Item": item}}
    with serve(DONE) as server:
        client = connect("local", base_url=server.url)
        call_model(client, tools=[{"name": "add", "input_schema": schema}])
    assert server.bodies[0]["tools"][0]["input_schema"] == build_object(item=item | {"title": "A"})


def test_a_recursive_reference_keeps_its_type():
    schema = build_object(child={"$ref": "#"})
    assert inline_references(schema) == build_object(child={"type": "object"})


def test_an_unresolvable_reference_is_unchanged():
    schema = build_object(a={"$ref": "#/$defs/Missing"}, b={"$ref": "other.json"})
    assert inline_references(schema) == schema


def test_nested_references_do_not_grow_exponentially():
    definitions = {
        str(n): build_object(**dict.fromkeys("ab", {"$ref": f"#/$defs/{n + 1}"})) for n in range(40)
    }
    schema = {"$ref": "#/$defs/0", "$defs": definitions | {"40": {"type": "string"}}}
    inlined = json.dumps(inline_references(schema))
    assert len(inlined) < 20_000 and "$ref" not in inlined
