version: "2"

run:
  build-tags: [interop, conformance]

formatters:
  enable: [gofumpt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/hirehall/hirehall]

linters:
  default: standard
  enable:
    - bodyclose
    - depguard
    - errorlint
    - gocritic
    - misspell
    - modernize
    - nilerr
    - noctx
    - nolintlint
    - revive
    - rowserrcheck
    - sqlclosecheck
    - thelper
    - unconvert
    - unparam
    - usetesting
  exclusions:
    presets: [std-error-handling]
    rules:
      # This check closes the body that it is handed.
      - { linters: [bodyclose], source: 'refusedWith\(' }
  settings:
    misspell:
      ignore-rules: [initialised, finalised]
    nolintlint:
      require-explanation: true
      require-specific: true
    # Imports point down: cmd, marketplace, agents, keeper, relay, contracts,
    # migrations, internal. Tests and their helpers may reach up for a devnet or a schema.
    depguard:
      rules:
        marketplace:
          files: ["${config-path}/marketplace/**", "!$test"]
          deny:
            - &cmd { pkg: github.com/hirehall/hirehall/cmd, desc: imports point down }
            - &devnet { pkg: github.com/hirehall/hirehall/contracts/devnet, desc: only cmd knows of a devnet }
        agents:
          files: ["${config-path}/agents/**", "!$test", "!**/markettest/**"]
          deny:
            - *cmd
            - *devnet
            - &marketplace { pkg: github.com/hirehall/hirehall/marketplace, desc: imports point down }
            - { pkg: github.com/hirehall/hirehall/keeper$, desc: agents may import only keeper/ledger }
        keeper:
          files: ["${config-path}/keeper/**", "!$test"]
          deny:
            - *cmd
            - *devnet
            - *marketplace
            - &agents { pkg: github.com/hirehall/hirehall/agents, desc: imports point down }
        relay:
          files: ["${config-path}/relay/**", "!$test"]
          deny:
            - *cmd
            - *devnet
            - *marketplace
            - *agents
            - &keeper { pkg: github.com/hirehall/hirehall/keeper, desc: imports point down }
        contracts:
          files: ["${config-path}/contracts/**", "!$test"]
          deny:
            - *cmd
            - *marketplace
            - *agents
            - *keeper
            - &relay { pkg: github.com/hirehall/hirehall/relay, desc: imports point down }
            - { pkg: database/sql, desc: contracts knows no SQL }
            - { pkg: github.com/jmoiron/sqlx, desc: contracts knows no SQL }
            - { pkg: github.com/hirehall/hirehall/internal/postgres, desc: contracts knows no SQL }
        migrations:
          files: ["${config-path}/migrations/**", "!$test"]
          deny:
            - *cmd
            - *marketplace
            - *agents
            - *keeper
            - *relay
            - &contracts { pkg: github.com/hirehall/hirehall/contracts, desc: imports point down }
        internal:
          files: ["${config-path}/internal/**", "!$test"]
          deny:
            - *cmd
            - *marketplace
            - *agents
            - *keeper
            - *relay
            - *contracts
            - { pkg: github.com/hirehall/hirehall/migrations, desc: imports point down }

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
