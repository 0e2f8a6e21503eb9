paths:
  /games:
    get:
      operationId: listGames
      summary: List the games that have had a match or have settings
      responses:
        '200':
          description: The only page.
          content: {application/json: {schema: {$ref: '#/components/schemas/GamePage'}}}
        default: {$ref: '#/components/responses/Problem'}
  /games/{game}/settings:
    get:
      operationId: getSettings
      summary: A game's settings
      parameters: [{name: game, in: path, schema: {type: string}, required: true}]
      responses:
        '200':
          description: 'The defaults, until they are first changed.'
          content: {application/json: {schema: {$ref: '#/components/schemas/GameSettings'}}}
        default: {$ref: '#/components/responses/Problem'}
    patch:
      operationId: changeSettings
      summary: 'Change some of a game''s settings, even before its first match'
      parameters: [{name: game, in: path, schema: {type: string}, required: true}]
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/GameSettingsChange'}}}}
      responses:
        '200':
          description: All of its settings.
          content: {application/json: {schema: {$ref: '#/components/schemas/GameSettings'}}}
        '422':
          description: The body is not valid; detail names the field.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        default: {$ref: '#/components/responses/Problem'}
  /known-answers:
    get:
      operationId: listKnownAnswers
      summary: List the decided cases that test reviewers
      parameters:
        - {$ref: '#/components/parameters/limit'}
        - {$ref: '#/components/parameters/cursor'}
      responses:
        '200':
          description: One page.
          content: {application/json: {schema: {$ref: '#/components/schemas/KnownAnswerPage'}}}
        default: {$ref: '#/components/responses/Problem'}
  /known-answers/{id}:
    put:
      operationId: addKnownAnswer
      summary: 'Test reviewers on a decided case, with its verdict as the answer'
      parameters: [{name: id, in: path, schema: {type: string, format: uuid}, required: true}]
      responses:
        '204':
          description: It is in use.
        '404':
          description: No such case.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        '409':
          description: 'It is not decided, its replays were removed, or its player was erased.'
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        default: {$ref: '#/components/responses/Problem'}
    delete:
      operationId: removeKnownAnswer
      summary: 'Stop testing on a case, and stop counting the answers to it'
      parameters: [{name: id, in: path, schema: {type: string, format: uuid}, required: true}]
      responses:
        '204':
          description: It is not in use.
        '404':
          description: No such case.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        default: {$ref: '#/components/responses/Problem'}
  /accuracy:
    get:
      operationId: listAccuracy
      summary: 'List the reviewers by name, with how they did on their latest 50 known answers'
      parameters:
        - {$ref: '#/components/parameters/limit'}
        - {$ref: '#/components/parameters/cursor'}
      responses:
        '200':
          description: One page.
          content: {application/json: {schema: {$ref: '#/components/schemas/AccuracyPage'}}}
        default: {$ref: '#/components/responses/Problem'}
components:
  schemas:
    Game:
      type: object
      required: [name, blind]
      properties:
        name: {type: string}
        blind: {type: boolean, description: The caller is blinded in it.}
    GamePage:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Game'}}
        next: {type: [string, 'null'], description: 'The cursor of the next page, or null on the last.'}
    GameSettings:
      type: object
      required: [quorum, blind, shadow, shadow_detectors, known_answer_share, min_accuracy, reporters_to_open, expire_after_days, expire_below_score, keep_replays_days, live_delay_seconds]
      properties:
        quorum: {type: integer, minimum: 1, maximum: 9, description: Agreeing votes that make a verdict. Default 1.}
        blind: {type: boolean, description: Reviewers see no identity and no one else's vote. Default true.}
        shadow: {type: boolean, description: 'Rulings are labels only, and send no event. Default false.'}
        shadow_detectors: {type: array, maxItems: 100, items: {type: string}, description: The same for cases that rest on these alone.}
        known_answer_share:
          type: number
          minimum: 0
          maximum: 1
          description: The chance that a reviewer's vote brings them a known-answer case. Default 0.
        min_accuracy:
          type: number
          minimum: 0
          maximum: 1
          description: 'Without it a reviewer''s vote does not count. Default 0. Above 0, it needs a known_answer_share.'
        reporters_to_open:
          type: integer
          minimum: 0
          maximum: 1000
          description: 'Distinct reporters who open a case: at least 2, or 0 for never. Default 5.'
        expire_after_days:
          type: integer
          minimum: 0
          maximum: 36500
          description: Since a weak case's evidence last changed; 0 for never. Default 30.
        expire_below_score: {type: number, minimum: 0, maximum: 1, description: A case under this score is weak. Default 0.95.}
        keep_replays_days:
          type: integer
          minimum: 0
          maximum: 36500
          description: 'How long a replay without a case is kept. Default 0, for ever.'
        live_delay_seconds:
          type: integer
          minimum: 5
          maximum: 3600
          description: How long after its arrival any part of a streamed match may be shown. Default 30.
    GameSettingsChange:
      type: object
      description: A field that is left out stays as it is. GameSettings describes each.
      properties:
        quorum: {type: integer, minimum: 1, maximum: 9}
        blind: {type: boolean}
        shadow: {type: boolean}
        shadow_detectors: {type: array, maxItems: 100, items: {type: string}}
        known_answer_share: {type: number, minimum: 0, maximum: 1}
        min_accuracy: {type: number, minimum: 0, maximum: 1}
        reporters_to_open: {type: integer, minimum: 0, maximum: 1000}
        expire_after_days: {type: integer, minimum: 0, maximum: 36500}
        expire_below_score: {type: number, minimum: 0, maximum: 1}
        keep_replays_days: {type: integer, minimum: 0, maximum: 36500}
        live_delay_seconds: {type: integer, minimum: 5, maximum: 3600}
    KnownAnswer:
      type: object
      required: [case_id, game, verdict, added_at, answers, correct]
      properties:
        case_id: {type: string, format: uuid}
        game: {type: string}
        verdict: {$ref: '#/components/schemas/Ruling'}
        added_at: {type: string, format: date-time}
        answers: {type: integer, description: Votes on its copies.}
        correct: {type: integer, description: Those that agreed. A case that most get wrong is a poor test.}
    KnownAnswerPage:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/KnownAnswer'}}
        next: {type: [string, 'null'], description: 'The cursor of the next page, or null on the last.'}
    Accuracy:
      type: object
      required: [reviewer, correct, wrong, inconclusive, wrongly_convicted, accuracy]
      properties:
        reviewer: {type: string}
        correct: {type: integer}
        wrong: {type: integer}
        inconclusive: {type: integer}
        wrongly_convicted: {type: integer, description: Those of the wrong that said cheating.}
        accuracy: {type: [number, 'null'], description: Correct out of correct and wrong; null until those make five.}
    AccuracyPage:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Accuracy'}}
        next: {type: [string, 'null'], description: 'The cursor of the next page, or null on the last.'}
