package: api
output: api.gen.go
generate:
  models: true
  client: true
compatibility:
  always-prefix-enum-values: true
output-options:
  name-normalizer: ToCamelCaseWithInitialisms
  skip-prune: true
  skip-response-body-getters: true
  skip-client-response-content-type: true
