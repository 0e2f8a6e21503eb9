paths:
  /exports/labels.csv:
    get:
      operationId: exportLabels
      summary: A game's rulings as the labels file that calibrate and eval read
      parameters:
        - {name: game, in: query, schema: {type: string}, required: true}
        - {$ref: '#/components/parameters/from'}
        - {$ref: '#/components/parameters/to'}
      responses:
        '200': {description: The whole list., content: {text/csv: {schema: {type: string}}}}
        default: {$ref: '#/components/responses/Problem'}
  /exports/cases.csv:
    get:
      operationId: exportCases
      summary: The cases that opened in a period, as CSV
      parameters:
        - {$ref: '#/components/parameters/inGame'}
        - {$ref: '#/components/parameters/inState'}
        - {$ref: '#/components/parameters/from'}
        - {$ref: '#/components/parameters/to'}
      responses:
        '200': {description: The whole list., content: {text/csv: {schema: {type: string}}}}
        default: {$ref: '#/components/responses/Problem'}
  /exports/verdicts.csv:
    get:
      operationId: exportVerdicts
      summary: The verdicts of a period, as CSV
      parameters:
        - {$ref: '#/components/parameters/inGame'}
        - {$ref: '#/components/parameters/inState'}
        - {$ref: '#/components/parameters/from'}
        - {$ref: '#/components/parameters/to'}
      responses:
        '200': {description: The whole list., content: {text/csv: {schema: {type: string}}}}
        default: {$ref: '#/components/responses/Problem'}
  /exports/audit.csv:
    get:
      operationId: exportAudit
      summary: The audit log as CSV
      parameters:
        - {$ref: '#/components/parameters/auditActor'}
        - {$ref: '#/components/parameters/auditAction'}
        - {$ref: '#/components/parameters/auditSubject'}
        - {$ref: '#/components/parameters/from'}
        - {$ref: '#/components/parameters/to'}
      responses:
        '200': {description: The whole list., content: {text/csv: {schema: {type: string}}}}
        default: {$ref: '#/components/responses/Problem'}
  /players/{game}/{id}/matches.csv:
    get:
      operationId: exportPlayerMatches
      summary: A player's matches as CSV
      parameters:
        - {$ref: '#/components/parameters/playerGame'}
        - {$ref: '#/components/parameters/playerID'}
        - {$ref: '#/components/parameters/playerMatch'}
        - {$ref: '#/components/parameters/playerIDInQuery'}
        - {$ref: '#/components/parameters/from'}
        - {$ref: '#/components/parameters/to'}
      responses:
        '200': {description: The whole list., content: {text/csv: {schema: {type: string}}}}
        '404':
          description: No such player.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        default: {$ref: '#/components/responses/Problem'}
