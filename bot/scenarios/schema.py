"""The format's JSON Schema, by which an editor checks a document as it is typed."""

import json

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from rules.scenarios.document import Scenario


class _ForToml(GenerateJsonSchema):
    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        """Any other default is held as it was read, which is not how a document would write it."""
        if isinstance(schema.get("default"), bool | int | str):
            return super().default_schema(schema)
        return self.generate_inner(schema["schema"])

    def nullable_schema(self, schema: core_schema.NullableSchema) -> JsonSchemaValue:
        """TOML has no null: a key is left out instead."""
        return self.generate_inner(schema["schema"])

    def field_title_should_be_set(self, schema: object) -> bool:
        return False


def schema_text() -> str:
    schema = Scenario.model_json_schema(schema_generator=_ForToml)
    return json.dumps({"$schema": _ForToml.schema_dialect, **schema}, indent=2)
