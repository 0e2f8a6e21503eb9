paths:
  /reanalyses:
    get:
      operationId: listReanalyses
      summary: List reanalyses, newest first
      parameters:
        - {$ref: '#/components/parameters/limit'}
        - {$ref: '#/components/parameters/cursor'}
      responses:
        '200': {description: One page., content: {application/json: {schema: {$ref: '#/components/schemas/ReanalysisPage'}}}}
        default: {$ref: '#/components/responses/Problem'}
    post:
      operationId: reanalyse
      summary: Run stored replays again
      description: >-
        Analyzers take these behind fresh replays. A match's new report becomes its current one, and undecided
        cases follow it. No verdict changes, and no one is tried again for a match that was ruled on.
      parameters:
        - {name: dry_run, in: query, schema: {type: boolean}, description: True to count and queue nothing. The answer's id is then 0.}
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/Selection'}}}
      responses:
        '200': {description: What a dry run would queue., content: {application/json: {schema: {$ref: '#/components/schemas/Reanalysis'}}}}
        '202': {description: Queued., content: {application/json: {schema: {$ref: '#/components/schemas/Reanalysis'}}}}
        '422':
          description: The selection is empty or contradicts itself.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        default: {$ref: '#/components/responses/Problem'}
  /reanalyses/{id}:
    get:
      operationId: getReanalysis
      summary: How far a reanalysis has come
      parameters: [{$ref: '#/components/parameters/serial'}]
      responses:
        '200': {description: The reanalysis., content: {application/json: {schema: {$ref: '#/components/schemas/Reanalysis'}}}}
        default: {$ref: '#/components/responses/Problem'}
    delete:
      operationId: cancelReanalysis
      summary: Skip what is still waiting
      parameters: [{$ref: '#/components/parameters/serial'}]
      responses:
        '200': {description: Nothing waits any more., content: {application/json: {schema: {$ref: '#/components/schemas/Reanalysis'}}}}
        default: {$ref: '#/components/responses/Problem'}
components:
  schemas:
    Selection:
      type: object
      description: >-
        Give all, or any of the others, each of which narrows. Rejected replays are taken in unless a map or a match is
        given; with a game, only those that name it.
      properties:
        all: {type: boolean}
        game: {type: string}
        map: {type: string}
        match: {type: string, description: A match's id.}
        rejected: {type: boolean, description: Only rejected replays.}
        from: {type: string, format: date-time, description: 'Matches that started, or rejected replays that arrived, from then on.'}
        to: {type: string, format: date-time, description: And before then.}
    Reanalysis:
      type: object
      description: It counts matches, and rejected replays. It is over when waiting is 0.
      required: [id, selection, requested_by, requested_at, total, waiting, changed, unchanged, failed, skipped, failures]
      properties:
        id: {type: integer}
        selection: {$ref: '#/components/schemas/Selection'}
        requested_by: {type: string, description: An account's name.}
        requested_at: {type: string, format: date-time}
        total: {type: integer, description: The sum of the five counts below.}
        waiting: {type: integer}
        changed: {type: integer, description: 'The findings differ, or a rejected replay is now analysed.'}
        unchanged: {type: integer}
        failed: {type: integer, description: 'The replay was refused. A match keeps its report.'}
        skipped: {type: integer, description: 'Its replay was removed, a player was erased, or the reanalysis was cancelled.'}
        failures:
          type: array
          description: The first 20 that failed.
          items:
            type: object
            required: [subject, reason]
            properties:
              subject: {type: string, description: "A match's id, or a rejected replay's SHA-256."}
              reason: {type: string}
    ReanalysisPage:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Reanalysis'}}
        next: {type: [string, 'null'], description: 'The cursor of the next page, or null on the last.'}
