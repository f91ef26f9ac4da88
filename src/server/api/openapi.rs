//! Builds the OpenAPI document from the routes and the types that they take and give.

use axum::http::Method;
use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, SchemaGenerator};
use serde_json::{Value, json};

use super::route::Route;
use crate::server::access::Role;
use crate::server::failure::Failure;

pub struct Document {
    paths: Value,
    /// What is sent may leave out more than what is answered, so each has its own schemas.
    inputs: SchemaGenerator,
    outputs: SchemaGenerator,
}

impl Document {
    pub fn new() -> Self {
        let settings = SchemaSettings::draft2020_12().with(|it| it.meta_schema = None);
        let inputs = (settings.clone()).with(|it| it.inline_subschemas = true);
        let outputs = settings.with(|it| it.definitions_path = "/components/schemas".into());
        Self {
            paths: json!({}),
            inputs: inputs.into_generator(),
            outputs: outputs.for_serialize().into_generator(),
        }
    }

    pub fn add<I: JsonSchema, O: JsonSchema>(&mut self, route: &Route) {
        let content = |schema| json!({"application/json": {"schema": schema}});
        let input = self.inputs.subschema_for::<I>();
        let mut operation = json!({
            "operationId": route.name,
            "summary": route.summary,
            "security": match route.role {
                Role::Anyone => json!([]),
                Role::Gateway => json!([{"ingest": []}, {"operator": []}]),
                Role::Operator => json!([{"operator": []}]),
            },
            "responses": {
                "200": {
                    "description": "Done",
                    "content": content(self.outputs.subschema_for::<O>()),
                },
                "default": {
                    "description": "Not done",
                    "content": content(self.outputs.subschema_for::<Failure>()),
                },
            },
        });
        let mut parameters = Vec::new();
        if route.path.contains("{id}") {
            let id = json!({"type": "string", "description": "A proposal's id, or its start."});
            parameters.push(parameter("id", "path", true, &id));
        }
        if route.method == Method::GET {
            parameters.extend(query_parameters(input.as_value()));
        } else {
            operation["requestBody"] = json!({"content": content(input)});
        }
        operation["parameters"] = parameters.into();
        self.paths[&route.path][route.method.as_str().to_lowercase()] = operation;
    }

    pub fn finish(mut self) -> Value {
        let bearer = |about| json!({"type": "http", "scheme": "bearer", "description": about});
        json!({
            "openapi": "3.1.0",
            "info": {
                "title": env!("CARGO_PKG_NAME"),
                "version": env!("CARGO_PKG_VERSION"),
                "description": env!("CARGO_PKG_DESCRIPTION"),
            },
            "paths": self.paths,
            "components": {
                "schemas": self.outputs.take_definitions(true),
                "securitySchemes": {
                    "operator": bearer("May do everything."),
                    "ingest": bearer("May only post turns."),
                },
            },
        })
    }
}

fn query_parameters(object: &Value) -> impl Iterator<Item = Value> {
    let fields = object["properties"].as_object().into_iter().flatten();
    fields.map(|(name, schema)| {
        let mut required = object["required"].as_array().into_iter().flatten();
        parameter(name, "query", required.any(|it| it == name), schema)
    })
}

fn parameter(name: &str, place: &str, required: bool, schema: &Value) -> Value {
    let about = schema["description"].as_str().unwrap_or_default();
    json!({"name": name, "in": place, "required": required, "description": about, "schema": schema})
}
