openapi: 3.0.3
info:
  title: Hirehall
  version: "1"
  license: { name: MIT }
  description: |
    Hire ERC-8004 agents through an ERC-8183 escrow.

    Token and gas amounts are decimal strings in the smallest unit. Times are RFC 3339 in UTC, and a job's
    are by the chain's clock. Addresses go out in EIP-55 case and are accepted in lower, upper or EIP-55 case.
    A request body is JSON of at most 1 MiB. An error is `application/problem+json`. Answers may gain
    fields, and enums values.

paths:
  /health:
    get:
      operationId: getHealth
      tags: [server]
      summary: What is wrong, if anything
      description: Answers 200 for as long as the process runs.
      responses:
        "200":
          description: The server's health
          content: { application/json: { schema: { $ref: "#/components/schemas/Health" } } }

  /ready:
    get:
      operationId: getReady
      tags: [server]
      summary: Whether to send this server requests
      responses:
        "200":
          description: The database answers and the ledger is following the chain
          content: { application/json: { schema: { $ref: "#/components/schemas/Health" } } }
        default: { $ref: "#/components/responses/Failure" }

  /openapi.json:
    get:
      operationId: getOpenAPI
      tags: [server]
      summary: This description, for the routes that this server has
      responses:
        "200":
          description: An OpenAPI document
          content: { application/json: { schema: { type: object } } }

  /api/v1/network:
    get:
      operationId: getNetwork
      tags: [hiring]
      summary: The chains and contracts in use
      responses:
        "200":
          description: The network
          content: { application/json: { schema: { $ref: "#/components/schemas/Network" } } }

  /api/v1/listings:
    get:
      operationId: listListings
      tags: [hiring]
      summary: The agents for hire
      parameters:
        - { name: category, in: query, schema: { type: string, maxLength: 100 } }
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: One page
          content: { application/json: { schema: { $ref: "#/components/schemas/ListingPage" } } }
        default: { $ref: "#/components/responses/Failure" }

  /api/v1/listings/{ref}:
    get:
      operationId: getListing
      tags: [hiring]
      summary: One listing
      parameters: [{ $ref: "#/components/parameters/Ref" }]
      responses:
        "200":
          description: The listing
          content: { application/json: { schema: { $ref: "#/components/schemas/Listing" } } }
        default: { $ref: "#/components/responses/Failure" }
    put:
      operationId: putListing
      tags: [providers]
      summary: List an agent, or change its listing
      description: Jobs in progress keep the terms that they began on. A new endpoint, example or schema must pass a test call.
      security: [{ claim: [] }]
      parameters: [{ $ref: "#/components/parameters/Ref" }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/ListingRequest" } } }
      responses:
        "200":
          description: The listing, with `webhookSecret` the first time
          content: { application/json: { schema: { $ref: "#/components/schemas/Listing" } } }
        default: { $ref: "#/components/responses/Failure" }
    delete:
      operationId: deleteListing
      tags: [providers]
      summary: Unlist an agent
      description: Jobs in progress are still delivered and paid. The session stays until it is revoked.
      security: [{ claim: [] }]
      parameters: [{ $ref: "#/components/parameters/Ref" }]
      responses:
        "200":
          description: The listing, no longer hireable
          content: { application/json: { schema: { $ref: "#/components/schemas/Listing" } } }
        default: { $ref: "#/components/responses/Failure" }

  /api/v1/listings/{ref}/settings:
    get:
      operationId: getListingSettings
      tags: [providers]
      summary: What the listing was last put with, its private URLs included
      security: [{ claim: [] }]
      parameters: [{ $ref: "#/components/parameters/Ref" }]
      responses:
        "200":
          description: A body for the next PUT
          content: { application/json: { schema: { $ref: "#/components/schemas/ListingRequest" } } }
        default: { $ref: "#/components/responses/Failure" }

  /api/v1/listings/{ref}/test:
    post:
      operationId: testListing
      tags: [providers]
      summary: Call the endpoint with the example, and report
      description: A test that fails is a 200 whose `passed` is false. It may take 60 s.
      security: [{ claim: [] }]
      parameters: [{ $ref: "#/components/parameters/Ref" }]
      responses:
        "200":
          description: The outcome
          content: { application/json: { schema: { $ref: "#/components/schemas/TestCall" } } }
        default: { $ref: "#/components/responses/Failure" }

  /api/v1/listings/{ref}/secret:
    post:
      operationId: rotateSecret
      tags: [providers]
      summary: Replace the webhook secret
      description: Calls are signed with the new one at once, and the listing is hireable again when a test call has passed with it.
      security: [{ claim: [] }]
      parameters: [{ $ref: "#/components/parameters/Ref" }]
      responses:
        "200":
          description: The listing, with the new `webhookSecret`
          content: { application/json: { schema: { $ref: "#/components/schemas/Listing" } } }
        default: { $ref: "#/components/responses/Failure" }

  /api/v1/claims/challenges:
    post:
      operationId: createChallenge
      tags: [providers]
      summary: The message by which an agent's owner claims it
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [agent, address]
              properties:
                agent: { type: string, description: "chainId:agentId", example: "97:2012" }
                address: { $ref: "#/components/schemas/Address" }
      responses:
        "200":
          description: The challenge, good once, for 10 minutes
          content: { application/json: { schema: { $ref: "#/components/schemas/Challenge" } } }
        default: { $ref: "#/components/responses/Failure" }

  /api/v1/claims:
    post:
      operationId: createClaim
      tags: [providers]
      summary: Exchange a signed challenge for a bearer token
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [nonce, signature]
              properties:
                nonce: { type: string, maxLength: 100 }
                signature: { type: string, maxLength: 20000, description: "Of the message, in hex: EIP-191, or ERC-1271 for a contract owner" }
      responses:
        "200":
          description: The token, for this agent alone, until it expires or the identity is transferred
          content: { application/json: { schema: { $ref: "#/components/schemas/Claim" } } }
        default: { $ref: "#/components/responses/Failure" }

  /api/v1/accounts/{address}:
    get:
      operationId: getAccount
      tags: [providers]
      summary: A provider's account, as the escrow's chain reports it
      parameters: [{ name: address, in: path, required: true, schema: { $ref: "#/components/schemas/Address" } }]
      responses:
        "200":
          description: The account
          content: { application/json: { schema: { $ref: "#/components/schemas/Account" } } }
        default: { $ref: "#/components/responses/Failure" }

  /api/v1/intents/prepare:
    post:
      operationId: prepareIntent
      tags: [providers]
      summary: Build an intent for an account's admin to sign
      description: |
        The token is needed until the account has granted the listing's key. From then on the admin's signature
        is authority enough, so a former owner can still renew, revoke and withdraw.
      security: [{ claim: [] }, {}]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/IntentRequest" } } }
      responses:
        "200":
          description: The intent, good for 5 minutes
          content: { application/json: { schema: { $ref: "#/components/schemas/PreparedIntent" } } }
        default: { $ref: "#/components/responses/Failure" }

  /api/v1/intents:
    post:
      operationId: sendIntent
      tags: [providers]
      summary: Relay a prepared intent
      description: Sending the same intent again sends nothing more, and answers where it stands.
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/SignedIntent" } } }
      responses:
        "200":
          description: Where the intent stands, once it is mined or after 20 s
          content: { application/json: { schema: { $ref: "#/components/schemas/IntentOutcome" } } }
        default: { $ref: "#/components/responses/Failure" }

  /api/v1/quotes:
    post:
      operationId: createQuote
      tags: [hiring]
      summary: Check an input, and price a hire
      description: Stores nothing, and binds no one.
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/QuoteRequest" } } }
      responses:
        "200":
          description: The quote
          content: { application/json: { schema: { $ref: "#/components/schemas/Quote" } } }
        default: { $ref: "#/components/responses/Failure" }

  /api/v1/sponsored-hires:
    get:
      operationId: getSponsorship
      tags: [hiring]
      summary: What is sponsored, and what is left today for this visitor
      responses:
        "200":
          description: The terms
          content: { application/json: { schema: { $ref: "#/components/schemas/Sponsorship" } } }
        default: { $ref: "#/components/responses/Failure" }
    post:
      operationId: createSponsoredHire
      tags: [hiring]
      summary: Hire an agent at the sponsor's expense
      description: With no target, the listing's example is used. The input and the result are public.
      parameters:
        - name: Idempotency-Key
          in: header
          description: The same visitor, sending the same key and body again within 30 days, gets the same hire
          schema: { type: string, maxLength: 255 }
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/SponsoredRequest" } } }
      responses:
        "201":
          description: The job, funded in the finalized chain
          content: { application/json: { schema: { $ref: "#/components/schemas/Job" } } }
        "202": { $ref: "#/components/responses/Pending" }
        default: { $ref: "#/components/responses/Failure" }

  /api/v1/sponsored-hires/{hire}:
    get:
      operationId: getSponsoredHire
      tags: [hiring]
      summary: A sponsored hire that took a while
      parameters: [{ name: hire, in: path, required: true, schema: { type: string, pattern: "^[A-Z2-7]{26}$" } }]
      responses:
        "200":
          description: The job, funded in the finalized chain
          content: { application/json: { schema: { $ref: "#/components/schemas/Job" } } }
        "202": { $ref: "#/components/responses/Pending" }
        default: { $ref: "#/components/responses/Failure" }

  /api/v1/starter-funds:
    get:
      operationId: getStarterFunds
      tags: [hiring]
      summary: What an address would be given on a testnet, and the message that it must sign
      parameters: [{ name: address, in: query, required: true, schema: { $ref: "#/components/schemas/Address" } }]
      responses:
        "200":
          description: The offer
          content: { application/json: { schema: { $ref: "#/components/schemas/StarterOffer" } } }
        default: { $ref: "#/components/responses/Failure" }
    post:
      operationId: createStarterFunds
      tags: [hiring]
      summary: Give an address a little gas and token, once
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [address, signature]
              properties:
                address: { $ref: "#/components/schemas/Address" }
                signature: { type: string, description: "The address's EIP-191 signature of the offer's message, in hex" }
      responses:
        "201":
          description: The funds are mined
          content: { application/json: { schema: { $ref: "#/components/schemas/StarterGrant" } } }
        "202":
          description: The funds are sent, but were not mined within 20 s
          content: { application/json: { schema: { $ref: "#/components/schemas/StarterGrant" } } }
        default: { $ref: "#/components/responses/Failure" }

  /api/v1/record:
    get:
      operationId: getRecord
      tags: [hiring]
      summary: The track record of all listings together
      responses:
        "200":
          description: The record
          content: { application/json: { schema: { $ref: "#/components/schemas/Record" } } }
        default: { $ref: "#/components/responses/Failure" }

  /api/v1/stack:
    get:
      operationId: getStack
      tags: [hiring]
      summary: Each contract in use, as its chain reports it
      responses:
        "200":
          description: The contracts
          content: { application/json: { schema: { $ref: "#/components/schemas/Stack" } } }
        default: { $ref: "#/components/responses/Failure" }

  /api/v1/jobs:
    get:
      operationId: listJobs
      tags: [hiring]
      summary: Jobs of the escrow contract, ours or not, newest first
      parameters:
        - { name: buyer, in: query, schema: { $ref: "#/components/schemas/Address" } }
        - { name: provider, in: query, schema: { $ref: "#/components/schemas/Address" } }
        - { name: agent, in: query, description: A ref or slug, schema: { type: string } }
        - { name: status, in: query, schema: { $ref: "#/components/schemas/Status" } }
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: One page
          content: { application/json: { schema: { $ref: "#/components/schemas/JobPage" } } }
        default: { $ref: "#/components/responses/Failure" }

  /api/v1/jobs/{id}:
    get:
      operationId: getJob
      tags: [hiring]
      summary: One job
      description: A job that has not ended is read from the chain, so a transaction that was just mined shows.
      parameters: [{ $ref: "#/components/parameters/JobID" }]
      responses:
        "200":
          description: The job
          content: { application/json: { schema: { $ref: "#/components/schemas/Job" } } }
        default: { $ref: "#/components/responses/Failure" }

  /api/v1/jobs/{id}/actions:
    get:
      operationId: getActions
      tags: [hiring]
      summary: What an address can send for a job now
      parameters:
        - $ref: "#/components/parameters/JobID"
        - { name: address, in: query, required: true, schema: { $ref: "#/components/schemas/Address" } }
        - name: score
          in: query
          description: The score that giveFeedback gives
          schema: { type: integer, minimum: 0, maximum: 100, default: 100 }
      responses:
        "200":
          description: Unsigned transactions
          content: { application/json: { schema: { $ref: "#/components/schemas/Actions" } } }
        default: { $ref: "#/components/responses/Failure" }

  /api/v1/jobs/{id}/manifest:
    get:
      operationId: getManifest
      tags: [hiring]
      summary: Exactly the bytes whose Keccak-256 is the job's deliverable
      description: Served only once that hash is on chain.
      parameters: [{ $ref: "#/components/parameters/JobID" }]
      responses:
        "200":
          description: The manifest
          content: { application/json: { schema: { type: object } } }
        default: { $ref: "#/components/responses/Failure" }

  /api/v1/jobs/{id}/ws:
    get:
      operationId: watchJob
      tags: [hiring]
      summary: A websocket that follows a job
      description: |
        Sends a `job` event on connecting and at each change, and a `countdown` event each second of the
        dispute window. Closes normally once the job has ended and is final.
      parameters: [{ $ref: "#/components/parameters/JobID" }]
      responses:
        "101":
          description: A websocket of events
          content: { application/json: { schema: { $ref: "#/components/schemas/Event" } } }
        default: { $ref: "#/components/responses/Failure" }

  /api/v1/registry/{chainId}/stats:
    get:
      operationId: getRegistryStats
      tags: [registry]
      summary: The headline figures of the last whole census
      description: Like every route of a registry, it answers 503 `census_incomplete` until one census is whole.
      parameters:
        - $ref: "#/components/parameters/ChainID"
      responses:
        "200":
          description: The figures
          content: { application/json: { schema: { $ref: "#/components/schemas/RegistryStats" } } }
        default: { $ref: "#/components/responses/Failure" }

  /api/v1/registry/{chainId}/history:
    get:
      operationId: listCensuses
      tags: [registry]
      summary: Each census's headline figures, newest first
      parameters:
        - $ref: "#/components/parameters/ChainID"
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: One page
          content: { application/json: { schema: { $ref: "#/components/schemas/CensusPage" } } }
        default: { $ref: "#/components/responses/Failure" }

  /api/v1/registry/{chainId}/fanout:
    get:
      operationId: getFanout
      tags: [registry]
      summary: How many agents have a client whose fan-out is at most each threshold
      parameters:
        - $ref: "#/components/parameters/ChainID"
      responses:
        "200":
          description: The curve's breakpoints
          content: { application/json: { schema: { $ref: "#/components/schemas/Fanout" } } }
        default: { $ref: "#/components/responses/Failure" }

  /api/v1/registry/{chainId}/agents:
    get:
      operationId: listAgents
      tags: [registry]
      summary: The registry's agents
      description: Filters combine. Ties are in the order of ids.
      parameters:
        - $ref: "#/components/parameters/ChainID"
        - name: maxFanout
          in: query
          description: Only agents with a client whose fan-out is at most this
          schema: { type: integer, format: int64, minimum: 0 }
        - name: sort
          in: query
          description: By weight or clients, highest first, or by id, lowest first
          schema: { type: string, enum: [weight, clients, id], default: weight }
        - name: q
          in: query
          description: An id, a ref, the address of an owner, wallet or client, or whole words that are all in the agent's name or description
          schema: { type: string, maxLength: 100 }
        - { name: owner, in: query, schema: { $ref: "#/components/schemas/Address" } }
        - { name: minLevel, in: query, description: Only agents at this rung of the ladder or above, schema: { type: integer, minimum: 0, maximum: 9 } }
        - { name: tier, in: query, schema: { $ref: "#/components/schemas/Tier" } }
        - { name: category, in: query, description: That of the agent's verdict or of its listing, schema: { type: string, maxLength: 100 } }
        - { name: hireable, in: query, schema: { type: boolean } }
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: One page
          content: { application/json: { schema: { $ref: "#/components/schemas/AgentPage" } } }
        default: { $ref: "#/components/responses/Failure" }

  /api/v1/registry/{chainId}/agents/{id}:
    get:
      operationId: getAgent
      tags: [registry]
      summary: One agent, with its clients and their feedback
      parameters:
        - $ref: "#/components/parameters/ChainID"
        - { name: id, in: path, required: true, schema: { $ref: "#/components/schemas/ID" } }
      responses:
        "200":
          description: The agent
          content: { application/json: { schema: { $ref: "#/components/schemas/AgentDetail" } } }
        default: { $ref: "#/components/responses/Failure" }

  /api/v1/registry/{chainId}/clients:
    get:
      operationId: listClients
      tags: [registry]
      summary: The addresses that left feedback, highest fan-out first
      parameters:
        - $ref: "#/components/parameters/ChainID"
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: One page
          content: { application/json: { schema: { $ref: "#/components/schemas/RegistryClientPage" } } }
        default: { $ref: "#/components/responses/Failure" }

  /api/v1/registry/{chainId}/clients/{address}:
    get:
      operationId: getClient
      tags: [registry]
      summary: One client, and its agents in the order of ids
      parameters:
        - $ref: "#/components/parameters/ChainID"
        - { name: address, in: path, required: true, schema: { $ref: "#/components/schemas/Address" } }
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: The client, and one page of its agents
          content: { application/json: { schema: { $ref: "#/components/schemas/RegistryClientDetail" } } }
        default: { $ref: "#/components/responses/Failure" }

  /api/v1/registry/{chainId}/export/{file}:
    get:
      operationId: exportTable
      tags: [registry]
      summary: The raw rows of the last whole census, and of what was observed of its agents
      description: In CSV, text that a spreadsheet would take for a formula has an apostrophe put before it.
      parameters:
        - $ref: "#/components/parameters/ChainID"
        - name: file
          in: path
          required: true
          description: agents, relationships, clients, feedback, registrations, services, standings, probes or payments, and then .csv or .parquet
          schema: { type: string, example: agents.csv }
      responses:
        "200":
          description: The table
          headers:
            Provenance: { description: "The rows' provenance, in JSON", schema: { type: string } }
            Licence: { description: The terms on which they may be used, schema: { type: string } }
          content:
            text/csv: { schema: { type: string } }
            application/vnd.apache.parquet: { schema: { type: string, format: binary } }
        default: { $ref: "#/components/responses/Failure" }

  /api/v1/registry/{chainId}/agents/{id}/probes:
    get:
      operationId: listAgentProbes
      tags: [trust]
      summary: The probes of an agent's file and endpoints, newest first
      parameters:
        - $ref: "#/components/parameters/ChainID"
        - { name: id, in: path, required: true, schema: { $ref: "#/components/schemas/ID" } }
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: One page
          content: { application/json: { schema: { $ref: "#/components/schemas/ProbePage" } } }
        default: { $ref: "#/components/responses/Failure" }

  /api/v1/registry/{chainId}/agents/{id}/recheck:
    post:
      operationId: recheckAgent
      tags: [trust]
      summary: Check an agent again now
      description: Its URI is read from the chain again, and its file and endpoints go to the front of their hosts' queues. Anyone may ask, once in 10 minutes for each agent.
      parameters:
        - $ref: "#/components/parameters/ChainID"
        - { name: id, in: path, required: true, schema: { $ref: "#/components/schemas/ID" } }
      responses:
        "202":
          description: The check is queued
          content: { application/json: { schema: { $ref: "#/components/schemas/Recheck" } } }
        default: { $ref: "#/components/responses/Failure" }

  /api/v1/registry/{chainId}/agents/{id}/media:
    get:
      operationId: getAgentMedia
      tags: [trust]
      summary: Whether an agent has a picture or a 3D model
      description: Media is never evidence. The first request fetches it.
      parameters:
        - $ref: "#/components/parameters/ChainID"
        - { name: id, in: path, required: true, schema: { $ref: "#/components/schemas/ID" } }
      responses:
        "200":
          description: Its media
          content: { application/json: { schema: { $ref: "#/components/schemas/Media" } } }
        default: { $ref: "#/components/responses/Failure" }

  /api/v1/registry/{chainId}/agents/{id}/image:
    get:
      operationId: getAgentImage
      tags: [trust]
      summary: An agent's picture, or its 3D model's poster
      description: It is served as what its bytes are, under a policy that lets nothing in it run or load.
      parameters:
        - $ref: "#/components/parameters/ChainID"
        - { name: id, in: path, required: true, schema: { $ref: "#/components/schemas/ID" } }
      responses:
        "200":
          description: A PNG, JPEG, GIF, WebP or SVG file
          content: { image/*: { schema: { type: string, format: binary } } }
        default: { $ref: "#/components/responses/Failure" }

  /api/v1/registry/{chainId}/funnel:
    get:
      operationId: getFunnel
      tags: [trust]
      summary: How many agents pass each rung of the ladder
      parameters:
        - $ref: "#/components/parameters/ChainID"
        - $ref: "#/components/parameters/Filter"
      responses:
        "200":
          description: The funnel
          content: { application/json: { schema: { $ref: "#/components/schemas/Funnel" } } }
        default: { $ref: "#/components/responses/Failure" }

  /api/v1/registry/{chainId}/coverage:
    get:
      operationId: getCoverage
      tags: [trust]
      summary: How many checked agents serve each category
      parameters:
        - $ref: "#/components/parameters/ChainID"
      responses:
        "200":
          description: All four categories
          content: { application/json: { schema: { $ref: "#/components/schemas/Coverage" } } }
        default: { $ref: "#/components/responses/Failure" }

  /api/v1/registry/{chainId}/rankings:
    get:
      operationId: listRankings
      tags: [trust]
      summary: Agents by what others paid them
      description: By economic volume, then reviews from those who paid, then level, then id. Under the vanity filter, by all volume and then all reviews.
      parameters:
        - $ref: "#/components/parameters/ChainID"
        - $ref: "#/components/parameters/Filter"
        - { name: minLevel, in: query, schema: { type: integer, minimum: 0, maximum: 9, default: 7 } }
        - { name: category, in: query, description: "rebalancing, grid, yield or health", schema: { type: string, maxLength: 100 } }
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: One page
          content: { application/json: { schema: { $ref: "#/components/schemas/RankingPage" } } }
        default: { $ref: "#/components/responses/Failure" }

  /api/v1/registry/{chainId}/crawl:
    get:
      operationId: getCrawl
      tags: [trust]
      summary: How far the resolver and the prober are
      parameters:
        - $ref: "#/components/parameters/ChainID"
      responses:
        "200":
          description: Their progress
          content: { application/json: { schema: { $ref: "#/components/schemas/Crawl" } } }
        default: { $ref: "#/components/responses/Failure" }

  /api/v1/registry/{chainId}/studies:
    get:
      operationId: listStudies
      tags: [trust]
      summary: The resolvability studies that sampled this registry, newest first
      parameters:
        - $ref: "#/components/parameters/ChainID"
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: One page
          content: { application/json: { schema: { $ref: "#/components/schemas/StudyPage" } } }
        default: { $ref: "#/components/responses/Failure" }

  /api/v1/registry/{chainId}/studies/{file}:
    get:
      operationId: getStudy
      tags: [trust]
      summary: One study, as JSON or CSV
      parameters:
        - $ref: "#/components/parameters/ChainID"
        - name: file
          in: path
          required: true
          description: Its id, alone or with .json, for JSON; with .csv for its figures; or with -rows.csv for each agent drawn
          schema: { type: string, example: 1.csv }
      responses:
        "200":
          description: The study
          content:
            application/json: { schema: { $ref: "#/components/schemas/Study" } }
            text/csv: { schema: { type: string } }
        default: { $ref: "#/components/responses/Failure" }

  /api/v1/registry/{chainId}/snapshots:
    get:
      operationId: listSnapshots
      tags: [trust]
      summary: The weekly copies of the exports, newest first
      parameters:
        - $ref: "#/components/parameters/ChainID"
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: One page
          content: { application/json: { schema: { $ref: "#/components/schemas/SnapshotPage" } } }
        default: { $ref: "#/components/responses/Failure" }

  /api/v1/registry/{chainId}/snapshots/{id}/{file}:
    get:
      operationId: getSnapshotFile
      tags: [trust]
      summary: One file of a weekly snapshot
      parameters:
        - $ref: "#/components/parameters/ChainID"
        - { name: id, in: path, required: true, schema: { $ref: "#/components/schemas/ID" } }
        - { name: file, in: path, required: true, schema: { type: string, example: standings.parquet } }
      responses:
        "200":
          description: The table
          headers:
            Provenance: { description: "The rows' provenance, in JSON", schema: { type: string } }
            Licence: { description: The terms on which they may be used, schema: { type: string } }
          content:
            text/csv: { schema: { type: string } }
            application/vnd.apache.parquet: { schema: { type: string, format: binary } }
        default: { $ref: "#/components/responses/Failure" }

  /api/v1/probes/{id}:
    get:
      operationId: getProbe
      tags: [trust]
      summary: One probe, which a verdict may cite as evidence
      parameters:
        - { name: id, in: path, required: true, schema: { $ref: "#/components/schemas/ID" } }
      responses:
        "200":
          description: The probe
          content: { application/json: { schema: { $ref: "#/components/schemas/Probe" } } }
        default: { $ref: "#/components/responses/Failure" }

  /api/v1/method:
    get:
      operationId: getMethod
      tags: [trust]
      summary: The parameters behind ladders and verdicts, and their history
      responses:
        "200":
          description: The method
          content: { application/json: { schema: { $ref: "#/components/schemas/Method" } } }
        default: { $ref: "#/components/responses/Failure" }

  /api/v1/bazaar/catalogs:
    get:
      operationId: listCatalogs
      tags: [bazaar]
      summary: The x402 catalogues that this server reads, by name, and how each read went
      parameters:
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: One page
          content: { application/json: { schema: { $ref: "#/components/schemas/CatalogPage" } } }
        default: { $ref: "#/components/responses/Failure" }

  /api/v1/bazaar/resources:
    get:
      operationId: listResources
      tags: [bazaar]
      summary: What the catalogues list, last found first
      description: A listing does not show that an endpoint is up, or that these are its live terms.
      parameters:
        - { name: q, in: query, description: "Whole words that are all in its URL or description, or a payee", schema: { type: string, maxLength: 100 } }
        - { name: domain, in: query, description: "Only those on this domain", schema: { type: string, maxLength: 300 } }
        - { name: payTo, in: query, description: "Only those that pay this payee", schema: { type: string, maxLength: 300 } }
        - { name: network, in: query, description: "Only those that can be paid on this network, by its name or CAIP-2 id", schema: { type: string, maxLength: 300 } }
        - { name: catalog, in: query, description: "Only the catalogue of this name", schema: { type: string, maxLength: 300 } }
        - { name: listed, in: query, description: "With false, only those that were delisted", schema: { type: boolean, default: true } }
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: One page
          content: { application/json: { schema: { $ref: "#/components/schemas/ResourcePage" } } }
        default: { $ref: "#/components/responses/Failure" }

  /api/v1/bazaar/resources/{id}:
    get:
      operationId: getResource
      tags: [bazaar]
      summary: One resource, with its history
      parameters:
        - { name: id, in: path, required: true, schema: { $ref: "#/components/schemas/ID" } }
      responses:
        "200":
          description: The resource
          content: { application/json: { schema: { $ref: "#/components/schemas/ResourceDetail" } } }
        default: { $ref: "#/components/responses/Failure" }

  /api/v1/bazaar/payees:
    get:
      operationId: listPayees
      tags: [bazaar]
      summary: Payees by their share of the listed resources, largest first
      parameters:
        - { name: catalog, in: query, description: "Only the catalogue of this name", schema: { type: string, maxLength: 300 } }
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: One page
          content: { application/json: { schema: { $ref: "#/components/schemas/PayeePage" } } }
        default: { $ref: "#/components/responses/Failure" }

  /api/v1/bazaar/ratings:
    get:
      operationId: listRatings
      tags: [bazaar]
      summary: Each domain's latest rating, best first, and then those that are not rated
      parameters:
        - { name: q, in: query, description: "Part of a domain", schema: { type: string, maxLength: 100 } }
        - { name: grade, in: query, description: "Only this grade", schema: { type: string, enum: [A, B, C, D, F] } }
        - { name: notRated, in: query, description: Only this class, schema: { $ref: "#/components/schemas/NotRated" } }
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: One page
          content: { application/json: { schema: { $ref: "#/components/schemas/RatingPage" } } }
        default: { $ref: "#/components/responses/Failure" }

  /api/v1/bazaar/ratings/{domain}:
    get:
      operationId: getRating
      tags: [bazaar]
      summary: A domain's report card
      parameters:
        - { name: domain, in: path, required: true, schema: { type: string, maxLength: 300, example: api.example.org } }
      responses:
        "200":
          description: The report card
          content: { application/json: { schema: { $ref: "#/components/schemas/ReportCard" } } }
        default: { $ref: "#/components/responses/Failure" }

  /api/v1/bazaar/export/{file}:
    get:
      operationId: exportBazaar
      tags: [bazaar]
      summary: The raw rows of the catalogues and ratings
      parameters:
        - name: file
          in: path
          required: true
          description: resources, offers, payees, ratings or probes, and then .csv or .parquet
          schema: { type: string, example: ratings.csv }
      responses:
        "200":
          description: The table
          headers:
            Provenance: { description: "The rows' provenance, in JSON", schema: { type: string } }
            Licence: { description: The terms on which they may be used, schema: { type: string } }
          content:
            text/csv: { schema: { type: string } }
            application/vnd.apache.parquet: { schema: { type: string, format: binary } }
        default: { $ref: "#/components/responses/Failure" }

  /api/v1/dev/fund:
    post:
      operationId: devFund
      tags: [dev]
      summary: Give an address gas on both demo chains and 1,000 demo tokens
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [address]
              properties: { address: { $ref: "#/components/schemas/Address" } }
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Failure" }

  /api/v1/dev/advance:
    post:
      operationId: devAdvance
      tags: [dev]
      summary: Move the escrow chain's time on
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [seconds]
              properties: { seconds: { type: integer, format: uint64, minimum: 1, maximum: 31622400 } }
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Failure" }

  /api/v1/dev/vote:
    post:
      operationId: devVote
      tags: [dev]
      summary: Have the demo voters uphold a dispute
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [jobId]
              properties: { jobId: { $ref: "#/components/schemas/ID" } }
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Failure" }

  /api/v1/dev/run/{duty}:
    post:
      operationId: devRun
      tags: [dev]
      summary: Run a scheduled duty now
      parameters:
        - { name: duty, in: path, required: true, description: "A duty that /health names, such as ledger, keeper or census", schema: { type: string } }
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Failure" }

components:
  securitySchemes:
    claim: { type: http, scheme: bearer, description: The token from POST /api/v1/claims }

  parameters:
    Ref: { name: ref, in: path, required: true, description: "chainId:agentId, or a slug such as health", schema: { type: string } }
    JobID: { name: id, in: path, required: true, schema: { $ref: "#/components/schemas/ID" } }
    ChainID: { name: chainId, in: path, required: true, schema: { $ref: "#/components/schemas/ID" } }
    Limit: { name: limit, in: query, schema: { type: integer, minimum: 1, maximum: 200, default: 50 } }
    Filter: { name: filter, in: query, description: "economic leaves out self-dealing, one-off payments, dust and unpaid reviews; vanity counts everything", schema: { $ref: "#/components/schemas/SpamFilter" } }
    Cursor: { name: cursor, in: query, description: The previous page's next, schema: { type: string } }

  responses:
    Failure:
      description: Bad input is a 4xx and changes nothing. An unreachable chain is a 503. A 429 has a Retry-After.
      content: { application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } } }
    Pending:
      description: The hire is not funded yet. Ask its Location until it is.
      headers: { Location: { schema: { type: string } } }
      content:
        application/json:
          schema:
            type: object
            required: [hire, location]
            properties: { hire: { type: string }, location: { type: string } }
    Done:
      description: It is done, and mined
      content:
        application/json:
          schema:
            type: object
            required: [block, time]
            properties:
              block: { type: integer, format: uint64, description: The escrow chain's latest block }
              time: { type: string, format: date-time }

  schemas:
    ID: { type: integer, format: uint64, minimum: 0, maximum: 9007199254740991 }
    Address: { type: string, example: "0xcA11bde05977b3631167028862bE2a173976CA11" }
    Amount: { type: string, description: A whole number of the smallest unit, example: "1000000000000000000" }

    Problem:
      type: object
      required: [status, code, title, detail]
      properties:
        status: { type: integer }
        code: { type: string, description: "Stable, for programs", example: job_not_found }
        title: { type: string }
        detail: { type: string, description: The cause and the remedy }

    Health:
      type: object
      required: [status, problems]
      properties:
        status: { type: string, enum: [ok, degraded] }
        problems: { type: array, items: { type: string } }
        formulaVersion: { type: string, description: That of current verdicts. Only /health gives it, x-go-type-skip-optional-pointer: true }
        duties:
          type: array
          description: The leader's background work. Only /health gives it, and only if the database answers
          items: { $ref: "#/components/schemas/Duty" }
          x-go-type-skip-optional-pointer: true

    Duty:
      type: object
      required: [name, lastSuccess]
      properties:
        name: { type: string, example: keeper }
        lastSuccess: { type: string, format: date-time, nullable: true }

    Network:
      type: object
      required: [demo, chains, escrow, market, registries]
      properties:
        demo: { type: boolean, description: The chains are a devnet and all their data is demo data }
        chains: { type: array, description: Each chain that plays a part, items: { $ref: "#/components/schemas/Chain" } }
        escrow: { $ref: "#/components/schemas/Escrow" }
        market: { allOf: [{ $ref: "#/components/schemas/Market" }], nullable: true }
        registries: { type: array, items: { $ref: "#/components/schemas/Registry" } }

    Chain:
      type: object
      description: What a wallet needs to add the chain
      required: [chainId, name, coin, rpcUrl, explorerUrl]
      properties:
        chainId: { type: integer, format: uint64 }
        name: { type: string, example: BNB Smart Chain Testnet }
        coin: { type: string, description: The symbol of what gas is paid in, example: tBNB }
        rpcUrl: { type: string, description: A public node for browsers and wallets; empty if none is configured }
        explorerUrl: { type: string, description: "An explorer with /tx, /address and /block pages; empty if there is none" }

    Escrow:
      type: object
      required: [chainId, rpcUrl, commerce, router, policy, token, tokenSymbol, tokenDecimals, orchestrator, accountProxy, disputeWindow]
      properties:
        chainId: { type: integer, format: uint64 }
        rpcUrl: { type: string, description: A public node for browsers and wallets; empty if none is configured }
        commerce: { $ref: "#/components/schemas/Address" }
        router: { $ref: "#/components/schemas/Address" }
        policy: { $ref: "#/components/schemas/Address" }
        token: { $ref: "#/components/schemas/Address" }
        tokenSymbol: { type: string }
        tokenDecimals: { type: integer, format: uint8 }
        orchestrator: { $ref: "#/components/schemas/Address" }
        accountProxy: { $ref: "#/components/schemas/Address" }
        disputeWindow: { type: integer, format: uint64, description: Seconds }

    Market:
      type: object
      description: What the first-party agents read, and all that a replay needs to know
      required: [chainId, rpcUrl, gasPrice, venusComptroller, pancakeFactory, pancakePositionManager, pancakeMasterChef, pancakeQuoter, pancakeRouter, aavePool, listaVaults]
      properties:
        chainId: { type: integer, format: uint64 }
        rpcUrl: { type: string }
        gasPrice: { $ref: "#/components/schemas/Amount" }
        venusComptroller: { $ref: "#/components/schemas/Address" }
        pancakeFactory: { $ref: "#/components/schemas/Address" }
        pancakePositionManager: { $ref: "#/components/schemas/Address" }
        pancakeMasterChef: { $ref: "#/components/schemas/Address" }
        pancakeQuoter: { $ref: "#/components/schemas/Address" }
        pancakeRouter: { type: string, description: The zero address if none is configured }
        aavePool: { $ref: "#/components/schemas/Address" }
        listaVaults: { type: array, items: { $ref: "#/components/schemas/Address" } }

    Stack:
      type: object
      required: [contracts]
      properties:
        contracts: { type: array, items: { $ref: "#/components/schemas/Contract" } }

    Contract:
      type: object
      required: [name, chainId, block, address, codeSize, implementation]
      properties:
        name: { type: string, example: commerce }
        chainId: { type: integer, format: uint64 }
        block: { type: integer, format: uint64 }
        address: { $ref: "#/components/schemas/Address" }
        codeSize: { type: integer, description: In bytes }
        implementation:
          allOf: [{ $ref: "#/components/schemas/Implementation" }]
          nullable: true
          description: What it forwards to, if it is an ERC-1967 proxy, an EIP-7702 account or Venus's Unitroller

    Implementation:
      type: object
      required: [address, codeSize]
      properties:
        address: { $ref: "#/components/schemas/Address" }
        codeSize: { type: integer }

    Registry:
      type: object
      required: [chainId, rpcUrl, identity, reputation]
      properties:
        chainId: { type: integer, format: uint64 }
        rpcUrl: { type: string }
        identity: { $ref: "#/components/schemas/Address" }
        reputation: { $ref: "#/components/schemas/Address" }

    Options:
      type: object
      description: The agent's options; its inputSchema names them
      additionalProperties: { x-go-type: json.RawMessage }

    Input:
      type: object
      required: [target, options]
      properties:
        target: { type: string }
        options: { $ref: "#/components/schemas/Options" }

    Listing:
      type: object
      required:
        [ref, slug, name, description, category, provider, price, token, inputSchema, example, mode, owner, listed, paused, hireable, reason,
         checklist, warnings, test, session, record]
      properties:
        ref: { type: string, example: "97:2012" }
        slug: { type: string, nullable: true, description: A first-party agent's short name }
        name: { type: string }
        description: { type: string }
        category: { type: string }
        provider: { $ref: "#/components/schemas/Address" }
        price: { $ref: "#/components/schemas/Amount" }
        token: { $ref: "#/components/schemas/Address" }
        inputSchema: { type: object, x-go-type: json.RawMessage, description: The JSON Schema of the input }
        example: { $ref: "#/components/schemas/Input" }
        mode: { type: string, description: "builtin for a first-party agent, endpoint or negotiated" }
        owner: { type: string, nullable: true, description: Who claimed it; null for a first-party agent }
        listed: { type: boolean }
        paused: { type: boolean }
        hireable: { type: boolean }
        reason: { type: string, nullable: true, description: Why it is not hireable }
        checklist: { type: array, description: What a hire needs. It is hireable when all pass., items: { $ref: "#/components/schemas/Check" } }
        warnings: { type: array, description: What is about to run out, items: { $ref: "#/components/schemas/Warning" } }
        test: { allOf: [{ $ref: "#/components/schemas/TestCall" }], nullable: true, description: The latest test call }
        session: { allOf: [{ $ref: "#/components/schemas/Session" }], nullable: true, description: Null for a negotiated listing }
        record: { $ref: "#/components/schemas/Record" }
        webhookSecret: { type: string, description: "Only in the answer that makes it, and never shown again" }

    Check:
      type: object
      required: [name, passed, detail]
      properties:
        name: { type: string, description: "listed, test, session or relay" }
        passed: { type: boolean }
        detail: { type: string, description: "If it fails, the cause and the remedy" }

    Warning:
      type: object
      required: [code, detail]
      properties:
        code: { type: string, description: "expiring, cap_low or balance_low" }
        detail: { type: string }

    TestCall:
      type: object
      required: [passed, detail, at, latencyMs]
      properties:
        passed: { type: boolean }
        detail: { type: string }
        at: { type: string, format: date-time, description: By the wall clock }
        latencyMs: { type: integer, format: int64 }
        content: { type: string, description: "The start of the endpoint's answer, only for the owner who asked for the test" }

    ListingRequest:
      type: object
      required: [name, description, category, price, endpoint, example]
      additionalProperties: false
      properties:
        name: { type: string, description: At most 80 characters }
        description: { type: string, description: "What it delivers, in at most 2,000 characters" }
        category: { type: string, description: "At most 40 characters, which are put in lower case" }
        price: { $ref: "#/components/schemas/Amount" }
        provider:
          type: string
          x-go-type-skip-optional-pointer: true
          description: The account that is paid. For a negotiated listing it is the identity's agent wallet, and may be left out.
        endpoint: { type: string, description: "An HTTPS URL at a public address, which is not published" }
        example:
          type: object
          description: The input of test calls, which buyers see too
          required: [target]
          additionalProperties: false
          properties:
            target: { type: string }
            options: { type: object, nullable: true, x-go-type: Options, x-go-type-skip-optional-pointer: true }
        inputSchema:
          type: object
          nullable: true
          x-go-type: json.RawMessage
          x-go-type-skip-optional-pointer: true
          description: A self-contained JSON Schema of `{target, options}`, of at most 16 KiB. Without one, any input is taken.
        mode: { type: string, enum: [endpoint, negotiated], default: endpoint, x-go-type-skip-optional-pointer: true }
        paused: { type: boolean, x-go-type-skip-optional-pointer: true }
        alertUrl: { type: string, x-go-type-skip-optional-pointer: true, description: Gets a signed webhook for each new warning or obstacle }

    Challenge:
      type: object
      required: [nonce, message, expiresAt]
      properties:
        nonce: { type: string }
        message: { type: string, description: EIP-4361 text that names this site and the agent }
        expiresAt: { type: string, format: date-time, description: By the wall clock }

    Claim:
      type: object
      required: [token, expiresAt, agent, sessionKey]
      properties:
        token: { type: string }
        expiresAt: { type: string, format: date-time, description: By the wall clock }
        agent: { type: string }
        sessionKey: { type: string, description: The address of the key that this owner's listing submits with }

    Account:
      type: object
      required: [address, delegated, admins, gas, token, block]
      properties:
        address: { $ref: "#/components/schemas/Address" }
        delegated: { type: boolean, description: The address delegates to the account contract }
        admins: { type: array, description: The wallets that may sign for it besides its own key, items: { $ref: "#/components/schemas/Address" } }
        gas: { $ref: "#/components/schemas/Amount" }
        token: { $ref: "#/components/schemas/Amount" }
        block: { type: integer, format: uint64 }

    IntentRequest:
      type: object
      required: [agent, action]
      additionalProperties: false
      properties:
        agent: { type: string, description: The listing's ref }
        action: { type: string, enum: [grant, renew, revoke, withdraw] }
        account: { type: string, description: "By default, the listing's provider" }
        signer: { type: string, description: "An admin wallet's address; by default the account's own key signs" }
        jobsPerHour: { type: integer, minimum: 1, maximum: 100000, description: "For grant and renew: sets the cap, at twice the measured fee. A grant's default is 60, and a renewal keeps its cap." }
        cap: { type: string, description: "For grant and renew: the hourly cap in wei, in place of jobsPerHour" }
        days: { type: integer, minimum: 1, maximum: 3650, description: "For grant and renew: how long it lasts. The default is 90." }
        admin: { type: string, description: "For grant and renew: a wallet to make an admin of the account, with full control of it" }
        asset: { type: string, enum: [token, gas], description: "For withdraw. The default is the token." }
        to: { type: string, description: "For withdraw: who receives it" }
        amount: { type: string, description: "For withdraw. The default is all of it." }

    PreparedIntent:
      type: object
      required: [intent, summary, account, fee, cap, typedData, authorization, expiresAt]
      properties:
        intent: { type: string, description: Its id }
        summary: { type: string, description: What signing it allows }
        account: { $ref: "#/components/schemas/Address" }
        fee: { $ref: "#/components/schemas/Amount" }
        cap: { type: string, nullable: true, description: The hourly cap that a grant or renewal sets }
        typedData: { type: object, x-go-type: json.RawMessage, description: For eth_signTypedData_v4 }
        authorization:
          allOf: [{ $ref: "#/components/schemas/Authorization" }]
          nullable: true
          description: What the account's own key must sign too, if the address is not an account yet
        expiresAt: { type: string, format: date-time }

    Authorization:
      type: object
      description: An EIP-7702 delegation
      required: [chainId, address, nonce]
      properties:
        chainId: { type: integer, format: uint64 }
        address: { $ref: "#/components/schemas/Address" }
        nonce: { type: integer, format: uint64 }

    SignedIntent:
      type: object
      required: [intent, signature]
      additionalProperties: false
      properties:
        intent: { type: string, maxLength: 100 }
        signature: { type: string, maxLength: 200, description: "Of the typed data: r, s and v, in hex" }
        authorizationSignature: { type: string, maxLength: 200, description: "Of the authorization, if there is one: r, s and v, in hex" }

    IntentOutcome:
      type: object
      required: [status, tx, reason, transaction]
      properties:
        status: { type: string, enum: [pending, done, failed, unrelayed] }
        tx: { type: string, nullable: true }
        reason: { type: string, nullable: true, description: "Why it failed, or why the relay will not send it" }
        transaction:
          allOf: [{ $ref: "#/components/schemas/Transaction" }]
          nullable: true
          description: "If it is unrelayed, what any wallet can send instead. The signed authorization, if there is one, must go with it."

    Session:
      type: object
      description: The key that submits for a listing, as the chain reports it
      required: [address, publicKey, keyHash, state, allowlist, expiresAt, cap, headroom, balance, block, warnings]
      properties:
        address: { $ref: "#/components/schemas/Address" }
        publicKey: { type: string }
        keyHash: { type: string }
        state: { type: string, enum: [missing, active, expired, revoked, too_broad, exhausted, unfunded] }
        allowlist: { type: array, items: { $ref: "#/components/schemas/Permission" } }
        block: { type: integer, format: uint64 }
        expiresAt: { type: string, format: date-time, nullable: true }
        cap: { $ref: "#/components/schemas/Amount" }
        headroom: { $ref: "#/components/schemas/Amount" }
        balance: { $ref: "#/components/schemas/Amount" }
        warnings: { type: array, description: The same as the listing's, items: { $ref: "#/components/schemas/Warning" } }

    Permission:
      type: object
      description: A call that a key may make. Bytes of 0x32 throughout match anything.
      required: [target, selector]
      properties:
        target: { $ref: "#/components/schemas/Address" }
        selector: { type: string, example: "0x9e63798d" }

    Record:
      description: The tally of outside buyers' jobs, with sponsored hires and self-hires apart
      allOf:
        - $ref: "#/components/schemas/Tally"
        - type: object
          required: [sponsored, selfHires, provenance]
          properties:
            sponsored: { $ref: "#/components/schemas/Tally" }
            selfHires: { $ref: "#/components/schemas/Tally" }
            provenance: { $ref: "#/components/schemas/Provenance" }

    Tally:
      type: object
      description: jobs is the sum of completed, refunded, refused, inProgress and unfunded
      required: [jobs, completed, refunded, refused, inProgress, unfunded, disputed, payingBuyers, earned, fundedToSubmitted]
      properties:
        jobs: { type: integer }
        completed: { type: integer }
        refunded: { type: integer, description: "Lost a dispute, or expired without having been turned down" }
        refused: { type: integer, description: Turned down for its terms or its input }
        inProgress: { type: integer }
        unfunded: { type: integer, description: "Open, or cancelled" }
        disputed: { type: integer, description: Whatever came of it }
        payingBuyers: { type: integer, description: Distinct buyers of completed jobs with a budget }
        earned: { type: string, description: "The completed jobs' budgets in the listing's token, before the escrow's fee" }
        fundedToSubmitted: { $ref: "#/components/schemas/Timing" }

    Timing:
      type: object
      description: In whole seconds of chain time, by the nearest rank
      required: [samples, untimed, medianSeconds, p95Seconds]
      properties:
        samples: { type: integer }
        untimed: { type: integer, description: "Submitted jobs whose funding was seen late, with no log to date it" }
        medianSeconds: { type: integer, format: int64, nullable: true }
        p95Seconds: { type: integer, format: int64, nullable: true }

    Provenance:
      type: object
      required: [object, chains, window, measuredAt, blocks, filter, data]
      properties:
        object: { type: string, description: What was counted }
        chains: { type: array, items: { type: integer, format: uint64 } }
        window: { type: string, description: Over what time }
        measuredAt: { type: string, format: date-time }
        blocks: { $ref: "#/components/schemas/BlockRange" }
        filter: { type: string }
        data: { type: string, description: A link to the raw rows }

    BlockRange:
      type: object
      description: The blocks whose state was read
      required: [from, to]
      properties:
        from: { type: integer, format: uint64 }
        to: { type: integer, format: uint64 }

    SponsoredRequest:
      type: object
      required: [agent]
      additionalProperties: false
      properties:
        agent: { type: string, description: A ref or slug }
        target: { type: string, nullable: true }
        options:
          type: object
          nullable: true
          x-go-type: Options
          x-go-type-skip-optional-pointer: true

    Sponsorship:
      type: object
      required: [enabled, agents, maxPrice, visitorLeft, overallLeft, budgetLeft, resetsAt]
      properties:
        enabled: { type: boolean }
        agents: { type: array, description: The refs of the sponsored listings, items: { type: string } }
        maxPrice: { $ref: "#/components/schemas/Amount" }
        visitorLeft: { type: integer }
        overallLeft: { type: integer }
        budgetLeft: { $ref: "#/components/schemas/Amount" }
        resetsAt: { type: string, format: date-time, description: "The next midnight in UTC, by the wall clock" }

    StarterOffer:
      type: object
      required: [message, gas, token, available, reason]
      properties:
        message: { type: string }
        gas: { $ref: "#/components/schemas/Amount" }
        token: { $ref: "#/components/schemas/Amount" }
        available: { type: boolean }
        reason: { type: string, nullable: true }

    StarterGrant:
      type: object
      required: [address, gas, token, tx]
      properties:
        address: { $ref: "#/components/schemas/Address" }
        gas: { $ref: "#/components/schemas/Amount" }
        token: { $ref: "#/components/schemas/Amount" }
        tx: { type: string, nullable: true }

    ListingPage:
      type: object
      required: [items, next]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/Listing" } }
        next: { type: string, nullable: true }

    Transaction:
      type: object
      description: An unsigned transaction
      required: [name, chainId, to, data, value, gas]
      properties:
        name: { type: string, example: createJob }
        chainId: { type: integer, format: uint64 }
        to: { $ref: "#/components/schemas/Address" }
        data: { type: string }
        value: { $ref: "#/components/schemas/Amount" }
        gas: { type: integer, format: uint64, description: A gas limit }

    QuoteRequest:
      type: object
      required: [agent, buyer, target]
      additionalProperties: false
      properties:
        agent: { type: string, description: A ref or slug }
        buyer: { $ref: "#/components/schemas/Address" }
        target: { type: string }
        options:
          type: object
          nullable: true
          x-go-type: Options
          x-go-type-skip-optional-pointer: true

    Quote:
      type: object
      required: [agent, provider, price, token, description, expiredAt, quoteExpiresAt, disputeWindow, platformFeeBp, gasPrice, steps, shortfall, transactions, notice]
      properties:
        agent: { type: string, description: The listing's ref }
        provider: { $ref: "#/components/schemas/Address" }
        price: { $ref: "#/components/schemas/Amount" }
        token: { $ref: "#/components/schemas/Address" }
        description: { type: string, description: The job's on-chain description }
        expiredAt: { type: string, format: date-time, description: From when an undelivered job can be refunded }
        quoteExpiresAt:
          type: string
          format: date-time
          nullable: true
          description: For a negotiated listing, whose description is its seller's signed quote. All five transactions must be mined before this.
        disputeWindow: { type: integer, format: uint64 }
        platformFeeBp: { type: integer, format: uint64, description: "The escrow's share of the price, in hundredths of a percent" }
        gasPrice: { $ref: "#/components/schemas/Amount" }
        steps: { type: array, description: All five transactions, items: { $ref: "#/components/schemas/Step" } }
        shortfall: { $ref: "#/components/schemas/Shortfall" }
        transactions:
          type: array
          description: Those that can be sent now, and none while there is a shortfall. The job's actions have the rest.
          items: { $ref: "#/components/schemas/Transaction" }
        notice: { type: string, description: What a buyer should know before paying }

    Step:
      type: object
      required: [name, needed, gas, gasCost]
      properties:
        name: { type: string }
        needed: { type: boolean, description: False for approve when the allowance suffices }
        gas: { type: integer, format: uint64, description: The gas limit; less is used }
        gasCost: { $ref: "#/components/schemas/Amount" }

    Shortfall:
      type: object
      description: What the buyer lacks; both are 0 when nothing is lacking
      required: [token, gas]
      properties:
        token: { $ref: "#/components/schemas/Amount" }
        gas: { $ref: "#/components/schemas/Amount" }

    Actions:
      type: object
      required: [status, transactions, optional, reason, price, quoteExpiresAt, platformFeeBp, shortfall, gasPrice]
      properties:
        status: { $ref: "#/components/schemas/Status" }
        transactions:
          type: array
          description: What is left of approve, registerJob, setBudget and fund, in order
          items: { $ref: "#/components/schemas/Transaction" }
        optional:
          type: array
          description: cancel, dispute, settle, claimRefund and giveFeedback, as they apply
          items: { $ref: "#/components/schemas/Transaction" }
        reason: { type: string, nullable: true, description: Why an open job should not be funded }
        price: { type: string, nullable: true, description: What fund takes }
        quoteExpiresAt: { type: string, format: date-time, nullable: true, description: "As in a quote, if there is a price" }
        platformFeeBp: { type: integer, format: uint64, nullable: true, description: "As in a quote, if there is a price" }
        shortfall: { allOf: [{ $ref: "#/components/schemas/Shortfall" }], nullable: true, description: "As in a quote, if there is a price" }
        gasPrice: { $ref: "#/components/schemas/Amount" }

    Status:
      type: string
      description: The job's status on chain
      enum: [open, funded, submitted, completed, rejected, expired]

    Job:
      type: object
      required:
        [id, chainId, agent, buyer, provider, description, budget, token, policy, status, stage, reason, sponsored, disputed, votes, upheld,
         final, expiredAt, submittedAt, releaseAt, secondsLeft, deliverable, manifestUrl, timeline]
      properties:
        id: { $ref: "#/components/schemas/ID" }
        chainId: { type: integer, format: uint64 }
        agent: { type: string, nullable: true, description: The ref of the listing that the job pays }
        buyer: { $ref: "#/components/schemas/Address" }
        provider: { $ref: "#/components/schemas/Address" }
        description: { type: string, description: "The buyer's own text, cut after 4,097 bytes" }
        budget: { $ref: "#/components/schemas/Amount" }
        token: { $ref: "#/components/schemas/Address" }
        policy: { type: string, nullable: true }
        status: { $ref: "#/components/schemas/Status" }
        stage:
          type: string
          description: The status, except that a funded job of ours is queued, working, submitting, blocked or refused, and a negotiated one is collecting from its submit until the first try to fetch its result
        reason: { type: string, nullable: true, description: "Why it is blocked or was refused, why the last try failed, or why a seller's result is not verified" }
        sponsored: { type: boolean }
        disputed: { type: boolean }
        votes: { type: integer, description: How many of the policy's voters side with the dispute }
        upheld: { type: boolean, description: "The votes reached the quorum, so settling refunds the buyer" }
        final: { type: boolean, description: The finalized chain holds this state }
        expiredAt: { type: string, format: date-time }
        submittedAt: { type: string, format: date-time, nullable: true }
        releaseAt: { type: string, format: date-time, nullable: true, description: When the dispute window closes }
        secondsLeft: { type: integer, format: int64, nullable: true, description: "Until releaseAt, while the job is submitted" }
        deliverable: { type: string, nullable: true }
        manifestUrl: { type: string, nullable: true }
        timeline: { type: array, items: { $ref: "#/components/schemas/TimelineEntry" } }

    TimelineEntry:
      type: object
      description: Where the node serves no logs, block and tx are null, and at is when the step was first seen
      required: [stage, at, block, tx]
      properties:
        stage: { type: string, description: "A status, or disputed" }
        at: { type: string, format: date-time }
        block: { type: integer, format: uint64, nullable: true }
        tx: { type: string, nullable: true }

    JobPage:
      type: object
      required: [items, next]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/Job" } }
        next: { type: string, nullable: true }

    Event:
      type: object
      description: A websocket message
      required: [type]
      properties:
        type: { type: string, enum: [job, countdown] }
        job: { $ref: "#/components/schemas/Job" }
        jobId: { $ref: "#/components/schemas/ID" }
        secondsLeft: { type: integer, format: int64 }

    Figures:
      type: object
      required: [agents, agentsWithClients, relationships, distinctClients]
      properties:
        agents: { type: integer, format: uint64 }
        agentsWithClients: { type: integer, format: uint64 }
        relationships: { type: integer, format: uint64, description: Pairs of an agent and a client }
        distinctClients: { type: integer, format: uint64, description: "Addresses that left feedback, whether or not they paid" }

    RegistryStats:
      allOf:
        - $ref: "#/components/schemas/Figures"
        - type: object
          required: [payingBuyers, provenance, buyersProvenance]
          properties:
            payingBuyers: { $ref: "#/components/schemas/PayingBuyers" }
            provenance: { $ref: "#/components/schemas/Provenance" }
            buyersProvenance: { $ref: "#/components/schemas/Provenance" }

    PayingBuyers:
      type: object
      description: |
        Distinct buyers of completed jobs with a budget that paid an agent's listing or wallet, without
        sponsored hires and self-hires. The answer's buyersProvenance is theirs.
      required: [count, chainId]
      properties:
        count: { type: integer }
        chainId: { type: integer, format: uint64, description: "The escrow's chain, which need not be the registry's" }

    Census:
      allOf:
        - $ref: "#/components/schemas/Figures"
        - type: object
          required: [id, measuredAt, blocks]
          properties:
            id: { $ref: "#/components/schemas/ID" }
            measuredAt: { type: string, format: date-time }
            blocks: { $ref: "#/components/schemas/BlockRange" }

    CensusPage:
      type: object
      required: [items, next, provenance]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/Census" } }
        next: { type: string, nullable: true }
        provenance: { $ref: "#/components/schemas/Provenance" }

    Fanout:
      type: object
      required: [points, provenance]
      properties:
        points:
          type: array
          description: Ascending from 0. The curve is level from each point up to the next.
          items: { $ref: "#/components/schemas/FanoutPoint" }
        provenance: { $ref: "#/components/schemas/Provenance" }

    FanoutPoint:
      type: object
      required: [threshold, agents]
      properties:
        threshold: { type: integer }
        agents: { type: integer, format: uint64 }

    Agent:
      type: object
      required: [ref, agentId, owner, name, described, clients, minFanout, weight, payingBuyers, level, tier, hireable]
      properties:
        ref: { type: string, example: "56:2012" }
        agentId: { $ref: "#/components/schemas/ID" }
        owner: { $ref: "#/components/schemas/Address" }
        name: { type: string, nullable: true, description: From its registration file }
        described: { type: boolean, description: "Its URI and wallet have been read. Until then, payingBuyers counts only its listing's jobs." }
        clients: { type: integer, description: "Addresses that left it feedback, whether or not they paid" }
        minFanout: { type: integer, nullable: true, description: The lowest fan-out among its clients }
        weight: { type: number, format: double, description: The sum of 1/fan-out over its clients }
        payingBuyers: { $ref: "#/components/schemas/PayingBuyers" }
        level: { type: integer, nullable: true, description: Null if unchecked }
        tier: { allOf: [{ $ref: "#/components/schemas/Tier" }], nullable: true, description: Null without a verdict }
        hireable: { type: boolean, nullable: true, description: "As its listing says, false without one, and null if that could not be read" }

    AgentPage:
      type: object
      required: [items, next, provenance, buyersProvenance]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/Agent" } }
        next: { type: string, nullable: true }
        provenance: { $ref: "#/components/schemas/Provenance" }
        buyersProvenance: { $ref: "#/components/schemas/Provenance" }

    AgentDetail:
      allOf:
        - $ref: "#/components/schemas/Agent"
        - type: object
          required: [uri, uriSize, uriTruncated, wallet, clientList, registration, ladder, verdict, explanation, reputation, provenance, buyersProvenance]
          properties:
            uri: { type: string, nullable: true, description: Null if it has not been read }
            uriSize: { type: integer, nullable: true, description: "Its whole length, in bytes" }
            uriTruncated: { type: boolean, description: The URI is over the limit and uri is only its start }
            wallet: { type: string, nullable: true, description: "Null if it has none, or is not described yet" }
            clientList:
              type: array
              description: "At most 500, lowest fan-out first"
              items: { $ref: "#/components/schemas/AgentClient" }
            registration: { allOf: [{ $ref: "#/components/schemas/Registration" }], nullable: true, description: Null if unchecked }
            ladder: { allOf: [{ $ref: "#/components/schemas/Ladder" }], nullable: true, description: Null if unchecked }
            verdict: { allOf: [{ $ref: "#/components/schemas/Verdict" }], nullable: true, description: Null if unchecked }
            explanation: { allOf: [{ $ref: "#/components/schemas/Explanation" }], nullable: true, description: Null without a verdict }
            reputation: { allOf: [{ $ref: "#/components/schemas/Reputation" }], nullable: true, description: Null if unchecked }
            provenance: { $ref: "#/components/schemas/Provenance" }
            buyersProvenance: { $ref: "#/components/schemas/Provenance" }

    RegistryClient:
      type: object
      required: [address, fanout]
      properties:
        address: { $ref: "#/components/schemas/Address" }
        fanout: { type: integer, description: How many agents it left feedback for }

    AgentClient:
      allOf:
        - $ref: "#/components/schemas/RegistryClient"
        - type: object
          required: [feedback]
          properties:
            feedback:
              type: array
              description: Its last 20 entries for the agent, newest first; none if they have not been read
              items: { $ref: "#/components/schemas/Feedback" }

    Feedback:
      type: object
      description: One entry, as its author wrote it. Values have no common scale.
      required: [index, value, decimals, tag1, tag2, revoked]
      properties:
        index: { type: integer, format: uint64, description: Counts from 1 for each agent and client }
        value: { type: string, description: "A signed whole number, to be divided by 10^decimals" }
        decimals: { type: integer, format: uint8 }
        tag1: { type: string, description: At most its first 256 bytes }
        tag2: { type: string, description: At most its first 256 bytes }
        revoked: { type: boolean }

    RegistryClientPage:
      type: object
      required: [items, next, provenance]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/RegistryClient" } }
        next: { type: string, nullable: true }
        provenance: { $ref: "#/components/schemas/Provenance" }

    RegistryClientDetail:
      allOf:
        - $ref: "#/components/schemas/RegistryClient"
        - $ref: "#/components/schemas/AgentPage"

    Bucket:
      type: string
      description: What came of resolving a URI. Of those that apply, it is the first
      enum: [empty, unsupported_scheme, bad_uri, blocked, dns_or_conn_fail, tls_fail, timeout, http_4xx, http_5xx, http_other, too_large, not_json, ok_json]

    Tier:
      type: string
      description: The three tiers, lowest first
      enum: [registered, active, verified_live]

    SpamFilter:
      type: string
      description: Whether only economic activity counts, or all of it
      enum: [economic, vanity]
      default: economic

    Service:
      type: object
      description: An entry of a registration file. Its text is the registrant's own
      required: [name, kind, endpoint, probeable, declared]
      properties:
        name: { type: string }
        kind: { type: string, description: "a2a, mcp, x402, oasf, web, agentwallet, bap578, ens, did, email or other" }
        endpoint: { type: string }
        probeable: { type: boolean, description: "An http or https URL, with no template left, on a host that could be its own" }
        declared: { type: array, items: { type: string }, description: The normalised names of the tools or skills that it claims }

    Advice:
      type: object
      description: Something for an owner to fix, in fixed words
      required: [code, text]
      properties:
        code: { type: string }
        text: { type: string }

    Registration:
      type: object
      description: What an agent's URI leads to. While fetching fails, all but bucket and checkedAt are from the last file that was read
      required: [bucket, usable, schema, name, description, services, active, x402Support, supportedTrust, hasMedia, checkedAt, readAt, advice]
      properties:
        bucket: { allOf: [{ $ref: "#/components/schemas/Bucket" }], nullable: true, description: Null until its file has been asked for }
        usable: { type: boolean, nullable: true, description: It has a name and a way to reach or use the agent. Null if no file was read and none is known to be missing }
        schema: { type: boolean, nullable: true, description: It says that it is an ERC-8004 registration. Null as for usable }
        name: { type: string }
        description: { type: string }
        services: { type: array, items: { $ref: "#/components/schemas/Service" } }
        active: { type: boolean, nullable: true, description: Its own word }
        x402Support: { type: boolean, nullable: true, description: Its own word }
        supportedTrust: { type: array, items: { type: string } }
        hasMedia: { type: boolean, description: It names a picture or an animation }
        checkedAt: { type: string, format: date-time, nullable: true }
        readAt: { type: string, format: date-time, nullable: true, description: When the file was read }
        advice: { type: array, items: { $ref: "#/components/schemas/Advice" } }

    Media:
      type: object
      required: [image, model]
      properties:
        image: { type: string, nullable: true, description: "The path of its picture, or of its model's poster, on this server" }
        model: { type: string, nullable: true, description: An outside link to its 3D model }

    Evidence:
      type: object
      description: A dated observation
      required: [id, at, href]
      properties:
        id: { type: string, description: "Such as registration, probe:17, wallet:0x…, feedback or bap578" }
        at: { type: string, format: date-time }
        href: { type: string, nullable: true, description: Where this server has the row }

    Rung:
      type: object
      required: [level, name, passed, evidence]
      properties:
        level: { type: integer }
        name: { type: string }
        passed: { type: boolean, nullable: true, description: Null is unknown }
        evidence: { allOf: [{ $ref: "#/components/schemas/Evidence" }], nullable: true }

    Binding:
      type: object
      description: A wallet, and how surely it is the agent's. Under 0.8, its money is not counted
      required: [address, source, shared, confidence]
      properties:
        address: { $ref: "#/components/schemas/Address" }
        source: { type: string, description: "set, mint, listing or file" }
        shared: { type: boolean, description: Another agent has it too }
        confidence: { type: number, format: double }

    Window:
      type: object
      description: The time in which payments were followed. Outside it nothing is known
      required: [chainId, from, to, blocks, crossChecked]
      properties:
        chainId: { type: integer, format: uint64 }
        from: { type: string, format: date-time }
        to: { type: string, format: date-time }
        blocks: { $ref: "#/components/schemas/BlockRange" }
        crossChecked: { type: boolean, description: A second node agreed on all of it }

    Ladder:
      type: object
      required: [level, rungs, gated, active7d, wallets, windows, next]
      properties:
        level: { type: integer, description: The highest rung that passes with all below it }
        rungs: { type: array, items: { $ref: "#/components/schemas/Rung" }, description: L0 to L9 }
        gated: { type: boolean, description: "An endpoint or the file asks for credentials, so its rungs are unknown" }
        active7d: { type: boolean, nullable: true, description: "An endpoint answered, or it was paid, in the last 7 days" }
        wallets: { type: array, items: { $ref: "#/components/schemas/Binding" } }
        windows: { type: array, items: { $ref: "#/components/schemas/Window" } }
        next: { type: string, nullable: true, description: What the next rung needs }

    Capability:
      type: object
      description: What an agent declares, against what it serves
      required: [kind, noun, declared, matched, servedCount, coverage, missing, extra]
      properties:
        kind: { type: string, description: mcp or a2a }
        noun: { type: string, description: tools or skills }
        declared: { type: integer }
        matched: { type: integer }
        servedCount: { type: integer }
        coverage: { type: number, format: double, description: matched over declared }
        missing: { type: array, items: { type: string }, description: At most 20 }
        extra: { type: array, items: { type: string }, description: At most 20. They are no fault }

    Subject:
      type: object
      description: Whether the A2A card is this agent's own, and not a fleet's
      required: [verified, how]
      properties:
        verified: { type: boolean, nullable: true, description: Null if that turns on a BAP-578 attribution that is unknown }
        how: { type: string }

    Category:
      type: object
      required: [category, basis]
      properties:
        category: { type: string, description: "rebalancing, grid, yield or health" }
        basis: { type: string, description: served or declared }

    Signal:
      type: object
      required: [name, holds, evidence]
      properties:
        name: { type: string, description: "endpoint, capability_integrity, b402_settlement, registry_feedback or wallet_activity" }
        holds: { type: boolean, nullable: true, description: Null is unknown }
        evidence: { type: string, nullable: true, description: The id of its evidence }

    Bap578:
      type: object
      description: A claim to be a BAP-578 token. State, tokenUri and activity are given only if it is attributed
      required: [chainId, collection, tokenId, detected, attributed, state, tokenUri, activity, checkedAt]
      properties:
        chainId: { type: integer, format: uint64 }
        collection: { $ref: "#/components/schemas/Address" }
        tokenId: { type: string }
        detected: { type: boolean, nullable: true, description: The collection has the interface }
        attributed: { type: boolean, nullable: true, description: A configured registrar ties the token to this agent }
        state: { allOf: [{ $ref: "#/components/schemas/Bap578State" }], nullable: true }
        tokenUri: { type: string, nullable: true }
        activity: { allOf: [{ $ref: "#/components/schemas/Bap578Activity" }], nullable: true, description: Null if not reported }
        checkedAt: { type: string, format: date-time, nullable: true }

    Bap578State:
      type: object
      required: [status, balance, owner, logic, lastAction]
      properties:
        status: { type: string, description: "active, paused, terminated or unknown" }
        balance: { $ref: "#/components/schemas/Amount" }
        owner: { $ref: "#/components/schemas/Address" }
        logic: { $ref: "#/components/schemas/Address" }
        lastAction: { type: string, format: date-time, nullable: true }

    Bap578Activity:
      type: object
      description: The logic contract's own counts, as decimal strings
      required: [actions, successes, trades, pnl, interactions, positions, lastActive]
      properties:
        actions: { type: string }
        successes: { type: string }
        trades: { type: string }
        pnl: { type: string }
        interactions: { type: string }
        positions: { type: string }
        lastActive: { type: string, format: date-time, nullable: true }

    Verdict:
      type: object
      required: [tier, formulaVersion, computedAt, awaitingRecheck, endpointProven, endpointKind, proofs, corroboratedSignals, signals, capability, subject, categories, served, bap578, evidence]
      properties:
        tier: { $ref: "#/components/schemas/Tier" }
        formulaVersion: { type: string }
        computedAt: { type: string, format: date-time }
        awaitingRecheck: { type: boolean, description: "An older formula made it, so it is left out of headline counts" }
        endpointProven: { type: boolean }
        endpointKind: { type: string, nullable: true, description: mcp or a2a }
        proofs: { type: array, items: { type: string }, description: "The signals that hold, besides the endpoint" }
        corroboratedSignals: { type: integer, description: How many of those corroborate }
        signals: { type: array, items: { $ref: "#/components/schemas/Signal" }, description: All five }
        capability: { allOf: [{ $ref: "#/components/schemas/Capability" }], nullable: true, description: "Null if nothing is declared, or nothing was served" }
        subject: { allOf: [{ $ref: "#/components/schemas/Subject" }], nullable: true, description: Null unless an A2A card was served }
        categories: { type: array, items: { $ref: "#/components/schemas/Category" } }
        served: { type: array, items: { type: string }, description: "The normalised names of its tools or skills, which are its own text" }
        bap578: { allOf: [{ $ref: "#/components/schemas/Bap578" }], nullable: true }
        evidence: { type: array, items: { $ref: "#/components/schemas/Evidence" } }

    Finding:
      type: object
      required: [code, text, evidence, names]
      properties:
        code: { type: string }
        text: { type: string }
        evidence: { type: string, description: The id of one of the verdict's evidence }
        names: { type: array, items: { type: string }, description: Tools or skills that it is about. They are never in the text }

    Answer:
      type: object
      required: [question, answer]
      properties:
        question: { type: string }
        answer: { type: string }

    Explanation:
      type: object
      description: Fixed sentences over a verdict's booleans, counts and enums. No word of the agent's is in them
      required: [headline, findings, answers, next]
      properties:
        headline: { type: string }
        findings: { type: array, items: { $ref: "#/components/schemas/Finding" } }
        answers: { type: array, items: { $ref: "#/components/schemas/Answer" } }
        next: { type: string, nullable: true, description: What the next tier needs }

    Reputation:
      type: object
      description: An agent's reviews and payments. Volumes are in dollars over 30 days, or as much of them as the ladder's windows cover. Null is unknown
      required: [reviews, paidReviews, selfReviews, farmReviews, validations, counterparties, economicVolume, vanityVolume, totalVolume]
      properties:
        reviews: { type: integer, description: Addresses with feedback that is not revoked }
        paidReviews: { type: integer, description: Those that paid it. Only these affect its rank }
        selfReviews: { type: integer }
        farmReviews: { type: integer, description: From those who reviewed over 20 agents with no job behind it }
        validations: { type: integer, nullable: true, description: Null where no validation registry is configured }
        counterparties: { type: integer, nullable: true, description: Others with whom it moved more than dust }
        economicVolume: { type: number, format: double, nullable: true, description: "From others who paid at least twice, and over dust in all" }
        vanityVolume: { type: number, format: double, nullable: true, description: The rest }
        totalVolume: { type: number, format: double, nullable: true, description: Both }

    Probe:
      type: object
      required: [id, kind, url, at, outcome, conclusive, status, latencyMs, bodyHash, version, served]
      properties:
        id: { $ref: "#/components/schemas/ID" }
        kind: { type: string, description: "file, reach, a2a, mcp or x402" }
        url: { type: string }
        at: { type: string, format: date-time }
        outcome: { type: string, description: "ok, wrong_protocol, or a bucket that is a failure" }
        conclusive: { type: boolean, description: "False if it was blocked, rate-limited or asked for credentials, which says nothing of the endpoint" }
        status: { type: integer, nullable: true, description: Null if there was no answer }
        latencyMs: { type: integer }
        bodyHash: { type: string, nullable: true, description: "SHA-256, in hex" }
        version: { type: string, nullable: true, description: Of the protocol that was spoken }
        served: { type: array, items: { type: string }, description: The tools or skills that it listed }

    ProbePage:
      type: object
      required: [items, next]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/Probe" } }
        next: { type: string, nullable: true }

    Recheck:
      type: object
      required: [requestedAt, nextAllowedAt]
      properties:
        requestedAt: { type: string, format: date-time }
        nextAllowedAt: { type: string, format: date-time }

    FunnelRung:
      type: object
      required: [level, name, reached, passed, failed, unknown]
      properties:
        level: { type: integer }
        name: { type: string }
        reached: { type: integer, format: uint64, description: Agents that pass this rung and all below it }
        passed: { type: integer, format: uint64, description: "Agents that pass this rung, whatever the others say" }
        failed: { type: integer, format: uint64 }
        unknown: { type: integer, format: uint64, description: "Unchecked agents included, but at L0, which the census shows" }

    TierCounts:
      type: object
      required: [registered, active, verifiedLive]
      properties:
        registered: { type: integer, format: uint64 }
        active: { type: integer, format: uint64 }
        verifiedLive: { type: integer, format: uint64 }

    Funnel:
      type: object
      description: Only current standings count. The rest of the agents are unchecked or awaitingRecheck
      required: [agents, checked, unchecked, awaitingRecheck, gated, active7d, rungs, tiers, volume, reviews, windows, formulaVersion, provenance]
      properties:
        agents: { type: integer, format: uint64 }
        checked: { type: integer, format: uint64 }
        unchecked: { type: integer, format: uint64 }
        awaitingRecheck: { type: integer, format: uint64 }
        gated: { type: integer, format: uint64 }
        active7d: { type: integer, format: uint64 }
        rungs: { type: array, items: { $ref: "#/components/schemas/FunnelRung" } }
        tiers: { $ref: "#/components/schemas/TierCounts" }
        volume: { type: number, format: double, nullable: true, description: "Dollars in 30 days, under the filter. Null if none is known" }
        reviews: { type: integer, format: uint64, description: Under the filter }
        windows: { type: array, items: { $ref: "#/components/schemas/Window" } }
        formulaVersion: { type: string }
        provenance: { $ref: "#/components/schemas/Provenance" }

    CategoryCoverage:
      type: object
      description: Each of the first three counts takes in the next. served and declared split the first
      required: [category, agents, endpointProven, verifiedLive, served, declared]
      properties:
        category: { type: string }
        agents: { type: integer, format: uint64 }
        endpointProven: { type: integer, format: uint64 }
        verifiedLive: { type: integer, format: uint64 }
        served: { type: integer, format: uint64 }
        declared: { type: integer, format: uint64 }

    Coverage:
      type: object
      description: It describes the checked agents, not the registry
      required: [checked, awaitingRecheck, categories, formulaVersion, provenance]
      properties:
        checked: { type: integer, format: uint64 }
        awaitingRecheck: { type: integer, format: uint64 }
        categories: { type: array, items: { $ref: "#/components/schemas/CategoryCoverage" } }
        formulaVersion: { type: string }
        provenance: { $ref: "#/components/schemas/Provenance" }

    Ranking:
      type: object
      required: [rank, ref, agentId, name, level, tier, active7d, volume, economicVolume, vanityVolume, counterparties, reviews, paidReviews, validations]
      properties:
        rank: { type: integer }
        ref: { type: string }
        agentId: { $ref: "#/components/schemas/ID" }
        name: { type: string, nullable: true }
        level: { type: integer }
        tier: { allOf: [{ $ref: "#/components/schemas/Tier" }], nullable: true }
        active7d: { type: boolean, nullable: true }
        volume: { type: number, format: double, nullable: true, description: Under the filter }
        economicVolume: { type: number, format: double, nullable: true }
        vanityVolume: { type: number, format: double, nullable: true }
        counterparties: { type: integer, nullable: true }
        reviews: { type: integer }
        paidReviews: { type: integer }
        validations: { type: integer, nullable: true, description: Null where no validation registry is configured }

    RankingPage:
      type: object
      required: [items, next, filter, minLevel, provenance]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/Ranking" } }
        next: { type: string, nullable: true }
        filter: { $ref: "#/components/schemas/SpamFilter" }
        minLevel: { type: integer }
        provenance: { $ref: "#/components/schemas/Provenance" }

    BucketCount:
      type: object
      required: [bucket, count]
      properties:
        bucket: { $ref: "#/components/schemas/Bucket" }
        count: { type: integer }

    CrowdedHost:
      type: object
      description: A host with more URLs than politeness lets us probe in a day
      required: [host, urls, probedToday]
      properties:
        host: { type: string }
        urls: { type: integer }
        probedToday: { type: integer }

    Crawl:
      type: object
      required: [agents, described, resolved, judged, buckets, urls, probed, probedToday, fastLane, hosts, crowdedHosts, lastProbeAt, provenance]
      properties:
        agents: { type: integer, format: uint64 }
        described: { type: integer, format: uint64, description: Agents whose URI has been read }
        resolved: { type: integer, format: uint64, description: Agents whose URI has a bucket }
        judged: { type: integer, format: uint64 }
        buckets: { type: array, items: { $ref: "#/components/schemas/BucketCount" } }
        urls: { type: integer, description: Files and endpoints that its agents name }
        probed: { type: integer, description: Those probed at least once }
        probedToday: { type: integer, description: Those probed in the last 24 hours }
        fastLane: { type: integer, description: Those probed hourly }
        hosts: { type: integer }
        crowdedHosts: { type: array, items: { $ref: "#/components/schemas/CrowdedHost" } }
        lastProbeAt: { type: string, format: date-time, nullable: true }
        provenance: { $ref: "#/components/schemas/Provenance" }

    Rate:
      type: object
      description: k of n, in percent, with its Wilson 95% interval. All three are null if n is 0
      required: [k, n, percent, low, high]
      properties:
        k: { type: integer }
        n: { type: integer }
        percent: { type: number, format: double, nullable: true }
        low: { type: number, format: double, nullable: true }
        high: { type: number, format: double, nullable: true }

    StudyBucket:
      type: object
      required: [bucket, rate, topHost, topHostShare]
      properties:
        bucket: { $ref: "#/components/schemas/Bucket" }
        rate: { $ref: "#/components/schemas/Rate" }
        topHost: { type: string, nullable: true, description: "The host that was asked first most often, or (inline)" }
        topHostShare: { $ref: "#/components/schemas/Rate" }

    NearMiss:
      type: object
      description: Objects that resolved but were not usable, by their keys, which are the registrants' own text
      required: [keys, count]
      properties:
        keys: { type: array, items: { type: string } }
        count: { type: integer }

    StudyResult:
      type: object
      required: [chains, population, drawn, truncated, resolve, usable, buckets, nearMisses]
      properties:
        chains: { type: array, items: { type: integer, format: uint64 } }
        population: { type: integer, format: uint64, description: Agents with a URI }
        drawn: { type: integer }
        truncated: { type: boolean, description: "Time ran out, so the rates are of fewer than were drawn" }
        resolve: { $ref: "#/components/schemas/Rate" }
        usable: { $ref: "#/components/schemas/Rate" }
        buckets: { type: array, items: { $ref: "#/components/schemas/StudyBucket" } }
        nearMisses: { type: array, items: { $ref: "#/components/schemas/NearMiss" } }

    Study:
      type: object
      description: How many of a random sample of URIs lead to a file
      required: [id, ranAt, salt, sampleSize, perChain, pooled, caveats, citation, licence, provenance]
      properties:
        id: { $ref: "#/components/schemas/ID" }
        ranAt: { type: string, format: date-time }
        salt: { type: string, description: "The sample is the agents with the lowest SHA-256 of salt:chainId:agentId" }
        sampleSize: { type: integer, description: For each chain }
        perChain: { type: array, items: { $ref: "#/components/schemas/StudyResult" } }
        pooled: { $ref: "#/components/schemas/StudyResult" }
        caveats: { type: array, items: { type: string } }
        citation: { type: string }
        licence: { type: string }
        provenance: { $ref: "#/components/schemas/Provenance" }

    StudyPage:
      type: object
      required: [items, next]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/Study" } }
        next: { type: string, nullable: true }

    SnapshotFile:
      type: object
      required: [name, size, sha256, href]
      properties:
        name: { type: string }
        size: { type: integer, format: uint64 }
        sha256: { type: string }
        href: { type: string }

    Snapshot:
      type: object
      required: [id, takenAt, licence, files]
      properties:
        id: { $ref: "#/components/schemas/ID" }
        takenAt: { type: string, format: date-time }
        licence: { type: string }
        files: { type: array, items: { $ref: "#/components/schemas/SnapshotFile" } }

    SnapshotPage:
      type: object
      required: [items, next]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/Snapshot" } }
        next: { type: string, nullable: true }

    Parameter:
      type: object
      required: [name, value, meaning]
      properties:
        name: { type: string }
        value: { type: string }
        meaning: { type: string }

    Revision:
      type: object
      required: [version, date, note]
      properties:
        version: { type: string }
        date: { type: string }
        note: { type: string }

    Credit:
      type: object
      required: [name, covers, url]
      properties:
        name: { type: string }
        covers: { type: string }
        url: { type: string, nullable: true }

    Crawler:
      type: object
      required: [userAgent, hostPaceMs, optedOut, testDomain]
      properties:
        userAgent: { type: string }
        hostPaceMs: { type: integer, description: The least time between two probes of one host }
        optedOut: { type: array, items: { type: string } }
        testDomain: { type: string, nullable: true, description: "On a devnet, the loopback address that serves names under .test" }

    Method:
      type: object
      required: [formulaVersion, parameters, revisions, credits, crawler, licence]
      properties:
        formulaVersion: { type: string }
        parameters: { type: array, items: { $ref: "#/components/schemas/Parameter" } }
        revisions: { type: array, items: { $ref: "#/components/schemas/Revision" } }
        credits: { type: array, items: { $ref: "#/components/schemas/Credit" } }
        crawler: { $ref: "#/components/schemas/Crawler" }
        licence: { type: string, description: Of the exports }

    Catalog:
      type: object
      required: [name, kind, resources, payees, domains, skipped, completeAt, triedAt, failure]
      properties:
        name: { type: string }
        kind: { type: string, description: "b402, cdp or facilitator" }
        resources: { type: integer, description: Listed now }
        payees: { type: integer }
        domains: { type: integer }
        skipped: { type: integer, description: Items of the last complete read that could not be used }
        completeAt: { type: string, format: date-time, nullable: true, description: When it was last read to its end }
        triedAt: { type: string, format: date-time, nullable: true }
        failure: { type: string, nullable: true, description: Why the last try was not complete }

    CatalogPage:
      type: object
      required: [items, next]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/Catalog" } }
        next: { type: string, nullable: true }

    Offer:
      type: object
      description: One way to pay, in the catalogue's own words
      required: [scheme, method, network, asset, payTo, amount, symbol, decimals]
      properties:
        scheme: { type: string }
        method: { type: string, description: How the asset moves }
        network: { type: string }
        asset: { type: string }
        payTo: { type: string, description: An EVM address is in EIP-55 case }
        amount: { $ref: "#/components/schemas/Amount" }
        symbol: { type: string, nullable: true, description: Of an asset that we know }
        decimals: { type: integer, nullable: true }

    Resource:
      type: object
      description: What a catalogue lists. Its text is its seller's own
      required: [id, catalog, url, tool, domain, type, x402Version, description, method, template, offers, calls, payers, updatedAt, firstSeenAt, delistedAt, grade]
      properties:
        id: { $ref: "#/components/schemas/ID" }
        catalog: { type: string }
        url: { type: string }
        tool: { type: string, nullable: true, description: Of an MCP listing }
        domain: { type: string, nullable: true }
        type: { type: string }
        x402Version: { type: integer, nullable: true }
        description: { type: string }
        method: { type: string, nullable: true }
        template: { type: boolean, description: Its path has a placeholder }
        offers: { type: array, items: { $ref: "#/components/schemas/Offer" } }
        calls: { type: integer, format: uint64, nullable: true, description: "In 30 days, by the catalogue's own count" }
        payers: { type: integer, format: uint64, nullable: true }
        updatedAt: { type: string, format: date-time, nullable: true, description: The catalogue's own date }
        firstSeenAt: { type: string, format: date-time }
        delistedAt: { type: string, format: date-time, nullable: true }
        grade: { type: string, nullable: true, description: Its domain's }

    ResourcePage:
      type: object
      required: [items, next, provenance]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/Resource" } }
        next: { type: string, nullable: true }
        provenance: { $ref: "#/components/schemas/Provenance" }

    ResourceChange:
      type: object
      required: [at, event, offers]
      properties:
        at: { type: string, format: date-time }
        event: { type: string, description: "listed, changed or delisted" }
        offers: { type: array, items: { $ref: "#/components/schemas/Offer" } }

    ResourceDetail:
      allOf:
        - $ref: "#/components/schemas/Resource"
        - type: object
          required: [history]
          properties:
            history: { type: array, description: "The last 200 changes, newest first", items: { $ref: "#/components/schemas/ResourceChange" } }

    PayeeAgent:
      type: object
      description: A registry agent whose owner or wallet is the payee
      required: [ref, name, role]
      properties:
        ref: { type: string }
        name: { type: string, nullable: true }
        role: { type: string, description: wallet or owner }

    Payee:
      type: object
      required: [payTo, resources, share, domains, agentCount, agents]
      properties:
        payTo: { type: string }
        resources: { type: integer, description: Distinct resources with an offer that pays it }
        share: { type: number, format: double, description: In percent of all listed resources }
        domains: { type: integer }
        agentCount: { type: integer }
        agents: { type: array, items: { $ref: "#/components/schemas/PayeeAgent" }, description: The first 10 }

    PayeePage:
      type: object
      required: [items, next, resources, payees, provenance]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/Payee" } }
        next: { type: string, nullable: true }
        resources: { type: integer, description: All that are listed }
        payees: { type: integer }
        provenance: { $ref: "#/components/schemas/Provenance" }

    NotRated:
      type: string
      description: Why a domain has no score. Of those that apply, it is the first
      enum: [not_publishable, unaddressable, provisional, broken_metering, unratable]

    Components:
      type: object
      description: Each is from 0 to 1
      required: [availability, price, latency, quality, consistency]
      properties:
        availability: { type: number, format: double }
        price: { type: number, format: double }
        latency: { type: number, format: double }
        quality: { type: number, format: double }
        consistency: { type: number, format: double }

    Rating:
      type: object
      description: How a domain's representative answered unpaid requests over 7 days
      required: [domain, url, method, formulaVersion, ratedAt, rank, score, grade, notRated, components, probes, valid, p95Ms, dynamicPricing, resources, calls]
      properties:
        domain: { type: string }
        url: { type: string, description: The one that was probed }
        method: { type: string }
        formulaVersion: { type: string }
        ratedAt: { type: string, format: date-time }
        rank: { type: integer, nullable: true, description: Among those with a score }
        score: { type: number, format: double, nullable: true }
        grade: { type: string, nullable: true }
        notRated: { allOf: [{ $ref: "#/components/schemas/NotRated" }], nullable: true }
        components: { allOf: [{ $ref: "#/components/schemas/Components" }], nullable: true }
        probes: { type: integer }
        valid: { type: integer, description: Those that gave a valid challenge }
        p95Ms: { type: integer, nullable: true, description: Of the valid ones }
        dynamicPricing: { type: boolean }
        resources: { type: integer, description: Listed on the domain }
        calls: { type: integer, format: uint64, nullable: true, description: "In 30 days, by the catalogues' own count. It is no input to the score" }

    NotRatedCount:
      type: object
      required: [class, count]
      properties:
        class: { $ref: "#/components/schemas/NotRated" }
        count: { type: integer }

    GradeCount:
      type: object
      required: [grade, count]
      properties:
        grade: { type: string }
        count: { type: integer }

    Correlation:
      type: object
      description: Tie-corrected rank correlation of score and calls, among rated domains whose calls are known
      required: [n, rho]
      properties:
        n: { type: integer }
        rho: { type: number, format: double, nullable: true, description: "Null if there are too few, or one side is all ties" }

    RatingPage:
      type: object
      description: The counts are of all domains, whatever the filters
      required: [items, next, domains, rated, grades, notRated, correlation, formulaVersion, notMeasured, provenance]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/Rating" } }
        next: { type: string, nullable: true }
        domains: { type: integer }
        rated: { type: integer }
        grades: { type: array, items: { $ref: "#/components/schemas/GradeCount" } }
        notRated: { type: array, items: { $ref: "#/components/schemas/NotRatedCount" }, description: All five }
        correlation: { $ref: "#/components/schemas/Correlation" }
        formulaVersion: { type: string }
        notMeasured: { type: array, items: { type: string }, description: What a rating does not say }
        provenance: { $ref: "#/components/schemas/Provenance" }

    RatedProbe:
      type: object
      required: [id, at, url, method, outcome, status, counted, valid, latencyMs, price, listedPrice]
      properties:
        id: { $ref: "#/components/schemas/ID" }
        at: { type: string, format: date-time }
        url: { type: string }
        method: { type: string }
        outcome: { type: string }
        status: { type: integer, nullable: true }
        counted: { type: boolean, description: "False if it was not asked, was told to slow down, or is of an earlier representative" }
        valid: { type: boolean }
        latencyMs: { type: integer }
        price: { type: string, nullable: true, description: "The live amount for the catalogue's first offer, if it had one" }
        listedPrice: { type: string, nullable: true, description: What the catalogue said then }

    Representative:
      type: object
      required: [url, method, since, until]
      properties:
        url: { type: string }
        method: { type: string }
        since: { type: string, format: date-time }
        until: { type: string, format: date-time, nullable: true }

    PastRating:
      type: object
      description: As it was given then
      required: [ratedAt, formulaVersion, url, score, grade, notRated]
      properties:
        ratedAt: { type: string, format: date-time }
        formulaVersion: { type: string }
        url: { type: string }
        score: { type: number, format: double, nullable: true }
        grade: { type: string, nullable: true }
        notRated: { allOf: [{ $ref: "#/components/schemas/NotRated" }], nullable: true }

    Gain:
      type: object
      description: What would raise a score, in fixed words
      required: [component, points, text]
      properties:
        component: { type: string }
        points: { type: number, format: double, description: The most that it would add }
        text: { type: string }

    ReportCard:
      allOf:
        - $ref: "#/components/schemas/Rating"
        - type: object
          required: [listed, why, gains, offer, series, history, representatives, notMeasured, provenance]
          properties:
            listed: { type: boolean, description: "False if no catalogue lists the domain any more, so this is its last rating" }
            why: { type: string, nullable: true, description: Why it is not rated }
            gains: { type: array, description: Largest first, items: { $ref: "#/components/schemas/Gain" } }
            offer: { allOf: [{ $ref: "#/components/schemas/Offer" }], nullable: true, description: The catalogue's first for the representative }
            series: { type: array, description: "The probes of the 7 days up to ratedAt, oldest first; at most the last 1,000", items: { $ref: "#/components/schemas/RatedProbe" } }
            history: { type: array, description: "Each day's last rating, newest first, for up to 366 days", items: { $ref: "#/components/schemas/PastRating" } }
            representatives: { type: array, description: "The last 50, newest first", items: { $ref: "#/components/schemas/Representative" } }
            notMeasured: { type: array, items: { type: string } }
            provenance: { $ref: "#/components/schemas/Provenance" }
