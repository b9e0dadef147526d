package: rest
output: routes.gen.go
generate:
  echo-server: true
additional-imports:
  - { package: github.com/hirehall/hirehall/marketplace/api, alias: . }
output-options:
  name-normalizer: ToCamelCaseWithInitialisms
  exclude-tags: [dev]
