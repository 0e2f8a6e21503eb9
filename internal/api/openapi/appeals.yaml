paths:
  /cases/{id}/appeals:
    post:
      operationId: fileAppeal
      summary: Appeal against a conviction
      parameters: [{name: id, in: path, schema: {type: string, format: uuid}, required: true}]
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/NewAppeal'}}}}
      responses:
        '201':
          description: The appeal.
          content: {application/json: {schema: {$ref: '#/components/schemas/Appeal'}}}
        '404':
          description: No such case.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        '409':
          description: 'No conviction stands in the case, an appeal is pending, or the player was erased.'
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        '422':
          description: The body is not valid; detail names the field.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        default: {$ref: '#/components/responses/Problem'}
  /appeals:
    get:
      operationId: listAppeals
      summary: 'List appeals, the oldest first'
      parameters:
        - {name: state, in: query, schema: {$ref: '#/components/schemas/AppealState'}, description: Only those in this state.}
        - {$ref: '#/components/parameters/limit'}
        - {$ref: '#/components/parameters/cursor'}
      responses:
        '200':
          description: One page.
          content: {application/json: {schema: {$ref: '#/components/schemas/AppealPage'}}}
        default: {$ref: '#/components/responses/Problem'}
  /appeals/{id}:
    get:
      operationId: getAppeal
      summary: One appeal
      parameters: [{name: id, in: path, schema: {type: integer}, required: true}]
      responses:
        '200':
          description: The appeal.
          content: {application/json: {schema: {$ref: '#/components/schemas/Appeal'}}}
        '404':
          description: No such appeal.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        default: {$ref: '#/components/responses/Problem'}
  /appeals/{id}/decision:
    post:
      operationId: decideAppeal
      summary: 'Uphold the conviction, or grant the appeal and so overturn it'
      parameters: [{name: id, in: path, schema: {type: integer}, required: true}]
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/AppealDecision'}}}}
      responses:
        '200':
          description: The appeal. Only a granted one sends an event.
          content: {application/json: {schema: {$ref: '#/components/schemas/Appeal'}}}
        '403':
          description: 'The caller voted on the case, and another senior did not.'
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        '404':
          description: No such appeal.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        '409':
          description: It is already decided.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        '422':
          description: The body is not valid; detail names the field.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        default: {$ref: '#/components/responses/Problem'}
  /cases/{id}/overturn:
    post:
      operationId: overturn
      summary: 'Lift a conviction, and grant any pending appeal'
      parameters: [{name: id, in: path, schema: {type: string, format: uuid}, required: true}]
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/Reason'}}}}
      responses:
        '201':
          description: The superseding event will be published.
          content: {application/json: {schema: {$ref: '#/components/schemas/Outcome'}}}
        '403':
          description: 'The caller voted on the case, and another senior did not.'
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        '404':
          description: No such case.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        '409':
          description: 'No conviction stands in the case, or the player was erased.'
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        '422':
          description: The body is not valid; detail names the field.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        default: {$ref: '#/components/responses/Problem'}
  /overturns:
    post:
      operationId: overturnInBulk
      summary: Count or lift the convictions of one reviewer or detector version
      description: 'One call overturns at most 100, the oldest first. Repeat it until remaining is 0.'
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/Recall'}}}}
      responses:
        '200':
          description: The counts.
          content: {application/json: {schema: {$ref: '#/components/schemas/Recalled'}}}
        '422':
          description: The body is not valid; detail names the field.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        default: {$ref: '#/components/responses/Problem'}
components:
  schemas:
    AppealState: {type: string, enum: [pending, upheld, granted], description: 'upheld: the conviction stands. granted: it is overturned.'}
    NewAppeal:
      type: object
      properties:
        statement: {type: string, maxLength: 4000, description: The player's own words.}
    Appeal:
      type: object
      description: It names no moderator. The reason for its decision is among the case's notes.
      required: [id, case_id, game, player_id, player_name, state, statement, filed_at, may_decide]
      properties:
        id: {type: integer}
        case_id: {type: string, format: uuid}
        game: {type: string}
        player_id: {type: string}
        player_name: {type: string, description: May be empty.}
        state: {$ref: '#/components/schemas/AppealState'}
        statement: {type: string}
        filed_at: {type: string, format: date-time}
        decided_at: {type: string, format: date-time}
        may_decide: {type: boolean, description: 'It is pending, and the caller may decide it.'}
    AppealPage:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Appeal'}}
        next: {type: [string, 'null'], description: 'The cursor of the next page, or null on the last.'}
    AppealDecision:
      type: object
      required: [decision, note]
      properties:
        decision: {type: string, enum: [upheld, granted]}
        note: {type: string, maxLength: 4000, description: For other moderators. It may not be empty.}
    Recall:
      type: object
      description: 'It needs a reviewer, or a detector and its version. Every field that is given must hold.'
      required: [dry_run]
      properties:
        dry_run: {type: boolean, description: True only counts.}
        reviewer: {type: string, description: The name of someone who voted cheating on the evidence ruled on.}
        detector: {type: string}
        version: {type: integer, minimum: 1}
        sole_reason: {type: boolean, description: Leave the convictions that rest on another detector or version too.}
        game: {type: string}
        since: {type: string, format: date-time, description: The earliest time of conviction.}
        until: {type: string, format: date-time, description: The latest.}
        note: {type: string, maxLength: 4000, description: Required unless it is a dry run.}
    Recalled:
      type: object
      required: [overturned, remaining, barred, cases]
      properties:
        overturned: {type: integer, description: By this call.}
        remaining: {type: integer, description: Those that further calls would overturn.}
        barred:
          type: integer
          description: 'Those that the caller may not: they voted and another senior did not, or the player was erased.'
        cases:
          type: array
          items: {type: string, format: uuid}
          description: 'Those overturned, or in a dry run those that one call would.'
