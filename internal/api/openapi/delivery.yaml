paths:
  /verdicts:
    get:
      operationId: listVerdicts
      summary: Page through the verdict events, oldest first
      description: >-
        The same events as on NATS, in the order of their commits, so that none appears behind a cursor.
        It needs only the database.
      parameters:
        - {name: game, in: query, schema: {type: string}, description: Only this game's events.}
        - {$ref: '#/components/parameters/limit'}
        - {name: cursor, in: query, schema: {type: string}, description: 'The cursor of the previous page, which is the id of its last event.'}
      responses:
        '200': {description: One page., content: {application/json: {schema: {$ref: '#/components/schemas/EventPage'}}}}
        '400':
          description: The cursor names no event in this database.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        default: {$ref: '#/components/responses/Problem'}
  /webhooks:
    get:
      operationId: listWebhooks
      summary: List every webhook, oldest first
      responses:
        '200': {description: All of them., content: {application/json: {schema: {$ref: '#/components/schemas/WebhookList'}}}}
        default: {$ref: '#/components/responses/Problem'}
    post:
      operationId: createWebhook
      summary: Add a webhook
      description: >-
        It gets what happens from now on. There may be 100.
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/WebhookDraft'}}}}
      responses:
        '201': {description: Added. Only this answer shows the secret., content: {application/json: {schema: {$ref: '#/components/schemas/Webhook'}}}}
        '422':
          description: A field is invalid, or the URL names a private address that the operator has not allowed.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        default: {$ref: '#/components/responses/Problem'}
  /webhooks/{id}:
    get:
      operationId: getWebhook
      summary: One webhook
      parameters:
        - {name: id, in: path, required: true, schema: {type: string, format: uuid}}
      responses:
        '200': {description: The webhook., content: {application/json: {schema: {$ref: '#/components/schemas/Webhook'}}}}
        '404':
          description: No such webhook.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        default: {$ref: '#/components/responses/Problem'}
    patch:
      operationId: changeWebhook
      summary: Rename, move, pause or resume a webhook
      description: >-
        A new URL, or enabled set to true, also makes every waiting delivery due now.
      parameters:
        - {name: id, in: path, required: true, schema: {type: string, format: uuid}}
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/WebhookChange'}}}}
      responses:
        '200': {description: Changed., content: {application/json: {schema: {$ref: '#/components/schemas/Webhook'}}}}
        '404':
          description: No such webhook.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        '422':
          description: A field is invalid, or the URL names a private address that the operator has not allowed.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        default: {$ref: '#/components/responses/Problem'}
    delete:
      operationId: deleteWebhook
      summary: Delete a webhook, with its log and its pending deliveries
      parameters:
        - {name: id, in: path, required: true, schema: {type: string, format: uuid}}
      responses:
        '204': {description: Deleted.}
        '404':
          description: No such webhook.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        default: {$ref: '#/components/responses/Problem'}
  /webhooks/{id}/secret:
    post:
      operationId: rotateWebhookSecret
      summary: Replace a webhook's secret
      description: >-
        For 24 hours each request is signed with both the new secret and the one before.
      parameters:
        - {name: id, in: path, required: true, schema: {type: string, format: uuid}}
      responses:
        '200': {description: The webhook with its new secret., content: {application/json: {schema: {$ref: '#/components/schemas/Webhook'}}}}
        '404':
          description: No such webhook.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        '409':
          description: It is a Discord webhook.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        default: {$ref: '#/components/responses/Problem'}
  /webhooks/{id}/test:
    post:
      operationId: testWebhook
      summary: Send a test message
      description: >-
        It is tried once, ahead of any backlog. The outcome appears in the delivery log.
      parameters:
        - {name: id, in: path, required: true, schema: {type: string, format: uuid}}
      responses:
        '202': {description: Queued., content: {application/json: {schema: {$ref: '#/components/schemas/Delivery'}}}}
        '404':
          description: No such webhook.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        '409':
          description: The webhook is disabled.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        default: {$ref: '#/components/responses/Problem'}
  /webhooks/{id}/redeliver:
    post:
      operationId: redeliverVerdicts
      summary: Send every verdict since a time
      description: >-
        This includes verdicts from before the webhook was added.
      parameters:
        - {name: id, in: path, required: true, schema: {type: string, format: uuid}}
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/Redelivery'}}}}
      responses:
        '202': {description: Queued., content: {application/json: {schema: {$ref: '#/components/schemas/Redelivered'}}}}
        '404':
          description: No such webhook.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        '409':
          description: It is a Discord webhook.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        '422':
          description: The time is missing or malformed.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        default: {$ref: '#/components/responses/Problem'}
  /webhooks/{id}/deliveries:
    get:
      operationId: listDeliveries
      summary: A webhook's delivery log, newest first
      description: >-
        A delivery leaves the log 30 days after it was delivered or failed.
      parameters:
        - {name: id, in: path, required: true, schema: {type: string, format: uuid}}
        - {name: state, in: query, schema: {$ref: '#/components/schemas/DeliveryState'}}
        - {$ref: '#/components/parameters/limit'}
        - {$ref: '#/components/parameters/cursor'}
      responses:
        '200': {description: One page., content: {application/json: {schema: {$ref: '#/components/schemas/DeliveryPage'}}}}
        '404':
          description: No such webhook.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        default: {$ref: '#/components/responses/Problem'}
  /webhooks/{id}/deliveries/{delivery}/redeliver:
    post:
      operationId: redeliver
      summary: Send one delivery again, or now
      description: >-
        A verdict still waits for earlier pending ones about its player.
      parameters:
        - {name: id, in: path, required: true, schema: {type: string, format: uuid}}
        - {name: delivery, in: path, required: true, schema: {type: integer}}
      responses:
        '202': {description: Queued., content: {application/json: {schema: {$ref: '#/components/schemas/Delivery'}}}}
        '404':
          description: No such webhook or delivery.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        default: {$ref: '#/components/responses/Problem'}
components:
  schemas:
    VerdictEvent:
      type: object
      description: A CloudEvents 1.0 event.
      required: [specversion, id, source, type, time, datacontenttype, data]
      properties:
        specversion: {type: string}
        id: {type: string, format: uuid, description: The same on every delivery.}
        source: {type: string}
        type: {type: string, const: hindsight.verdict.v1}
        subject: {type: string, description: The case's id.}
        time: {type: string, format: date-time}
        datacontenttype: {type: string}
        data: {$ref: '#/components/schemas/VerdictData'}
    VerdictData:
      type: object
      required: [case_id, sequence, effect, supersedes, game, player_id, id_scope, verdict, player_convicted, categories,
        statement, automated_detection, automated_decision, matches, detectors, decided_at]
      properties:
        case_id: {type: string, format: uuid}
        sequence: {type: integer, description: Rises for each player. Ignore an event that is not above the last one applied.}
        effect: {type: string, enum: [convict, overturn, none]}
        supersedes: {type: [string, 'null'], description: The id of the event that this one replaces.}
        game: {type: string}
        player_id: {type: string}
        id_scope: {$ref: '#/components/schemas/IDScope'}
        verdict: {type: string, enum: [cheating, legitimate, inconclusive]}
        player_convicted: {type: boolean, description: Whether any conviction of the player stands after this event.}
        categories: {type: array, items: {type: string}}
        statement: {type: string, description: Safe to show to the player.}
        automated_detection: {type: boolean}
        automated_decision: {type: boolean, const: false}
        matches:
          type: array
          items:
            type: object
            required: [id, started_at, replay_sha256]
            properties: {id: {type: string}, started_at: {type: string, format: date-time}, replay_sha256: {type: string}}
        detectors:
          type: array
          items: {type: object, required: [name, version], properties: {name: {type: string}, version: {type: integer}}}
        decided_at: {type: string, format: date-time}
    SignedEvent:
      type: object
      required: [event, body, signature]
      properties:
        event: {$ref: '#/components/schemas/VerdictEvent'}
        body: {type: string, description: The same event as text. Its UTF-8 bytes are what was signed.}
        signature: {type: string, description: 'KEY_ID,BASE64: Ed25519 over body, by the present key.'}
    EventPage:
      type: object
      required: [items, next, cursor]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/SignedEvent'}}
        next: {type: [string, 'null'], description: 'The cursor of the next page, or null when there is none yet.'}
        cursor: {type: string, description: 'Where a poller goes on, also at the end. Empty before the first event.'}
    WebhookFormat:
      type: string
      enum: [standard, discord]
      description: 'standard: verdict events, in the Standard Webhooks form. discord: notices of new cases.'
    Webhook:
      type: object
      required: [id, name, format, origin, game, enabled, created_at, pending]
      properties:
        id: {type: string, format: uuid}
        name: {type: string}
        format: {$ref: '#/components/schemas/WebhookFormat'}
        origin: {type: string, description: The URL's scheme and host. The rest is never shown again.}
        game: {type: [string, 'null'], description: Null for every game.}
        enabled: {type: boolean, description: 'False when paused, or after the endpoint said that it is gone. Verdicts wait meanwhile.'}
        created_at: {type: string, format: date-time}
        pending: {type: integer, description: How many deliveries it is owed.}
        secret: {type: string, description: 'whsec_ and base64. Shown once, by the call that made it, and never for Discord.'}
    WebhookList:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Webhook'}}
        next: {type: 'null'}
    WebhookDraft:
      type: object
      required: [url]
      properties:
        url: {type: string, maxLength: 2048, description: http or https.}
        name: {type: string, maxLength: 100, description: By default the URL's host.}
        format: {$ref: '#/components/schemas/WebhookFormat', description: By default standard.}
        game: {type: [string, 'null'], maxLength: 256, description: By default every game.}
    WebhookChange:
      type: object
      description: What is left out stays as it is.
      properties:
        url: {type: string, maxLength: 2048}
        name: {type: string, minLength: 1, maxLength: 100}
        enabled: {type: boolean}
    DeliveryState:
      type: string
      enum: [pending, delivered, failed]
      description: A verdict stays pending until it is delivered, and fails only when its player is erased.
    Delivery:
      type: object
      required: [id, kind, message_id, game, state, attempts, created_at, next_attempt_at]
      properties:
        id: {type: integer}
        kind: {type: string, enum: [verdict, case, test]}
        message_id: {type: string, format: uuid, description: 'The webhook-id header; for a verdict, the id of its event.'}
        game: {type: [string, 'null'], description: Null for a test.}
        state: {$ref: '#/components/schemas/DeliveryState'}
        attempts: {type: array, items: {$ref: '#/components/schemas/DeliveryAttempt'}, description: 'The latest 20, newest first.'}
        created_at: {type: string, format: date-time}
        next_attempt_at: {type: [string, 'null'], format: date-time, description: 'The earliest that it goes, which may have passed. Null unless pending.'}
    DeliveryAttempt:
      type: object
      required: [at, duration_ms]
      properties:
        at: {type: string, format: date-time}
        duration_ms: {type: integer}
        status: {type: integer, description: The answer's HTTP status; absent when none came.}
        error: {type: string, description: 'What went wrong, where the status does not say.'}
    DeliveryPage:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Delivery'}}
        next: {type: [string, 'null'], description: 'The cursor of the next page, or null on the last.'}
    Redelivery:
      type: object
      required: [since]
      properties:
        since: {type: string, format: date-time}
    Redelivered:
      type: object
      required: [queued]
      properties:
        queued: {type: integer, description: How many verdicts were queued.}
