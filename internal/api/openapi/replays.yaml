paths:
  /replays:
    get:
      operationId: listReplays
      summary: List replays, newest first
      parameters:
        - {name: status, in: query, schema: {type: string, enum: [queued, analysed, rejected]}}
        - {$ref: '#/components/parameters/limit'}
        - {$ref: '#/components/parameters/cursor'}
      responses:
        '200': {description: One page., content: {application/json: {schema: {$ref: '#/components/schemas/ReplayPage'}}}}
        default: {$ref: '#/components/responses/Problem'}
    post:
      operationId: uploadReplay
      summary: Upload a match
      description: >-
        The body is the file itself, under any Content-Type but multipart/form-data, or a form with exactly one file.
        The limit is 1 GiB. Sending the same bytes again is harmless, and retries a rejected replay.
        A file that is no match is accepted here, and then rejected by the analyzer.
      parameters:
        - {name: name, in: query, schema: {type: string}, description: A label for the file; by default the form's file name.}
      requestBody:
        required: true
        content:
          application/octet-stream: {schema: {type: string, contentMediaType: application/octet-stream}}
          multipart/form-data:
            schema: {type: object, required: [file], properties: {file: {type: string, contentMediaType: application/octet-stream}}}
      responses:
        '200': {description: These bytes are analysed already., content: {application/json: {schema: {$ref: '#/components/schemas/Replay'}}}}
        '202': {description: Stored and queued., content: {application/json: {schema: {$ref: '#/components/schemas/Replay'}}}}
        '400':
          description: The file is empty or was cut short, or the form has none or several.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        '413':
          description: The file is over 1 GiB.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        '503':
          description: The evidence store or the database is unavailable. Send the file again.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        default: {$ref: '#/components/responses/Problem'}
  /replays/{sha256}:
    get:
      operationId: getReplay
      summary: What became of a replay
      parameters: [{name: sha256, in: path, schema: {type: string, pattern: '^[0-9a-f]{64}$'}, required: true}]
      responses:
        '200': {description: The replay., content: {application/json: {schema: {$ref: '#/components/schemas/Replay'}}}}
        '404':
          description: No such replay.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        default: {$ref: '#/components/responses/Problem'}
  /replays/{sha256}/file:
    get:
      operationId: downloadReplay
      summary: Download the original file
      description: The download is written to the audit log.
      parameters: [{name: sha256, in: path, schema: {type: string, pattern: '^[0-9a-f]{64}$'}, required: true}]
      responses:
        '200':
          description: The bytes as they were sent, as an attachment.
          content: {application/octet-stream: {schema: {type: string, contentMediaType: application/octet-stream}}}
        '404':
          description: No such replay.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        '409':
          description: It is not analysed, and may be of a streamed match that is inside its delay. Lists omit it meanwhile.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        '410':
          description: The bytes were removed, or never arrived.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        default: {$ref: '#/components/responses/Problem'}
  /replays/{sha256}/retry:
    post:
      operationId: retryReplay
      summary: Queue a rejected replay again
      parameters: [{name: sha256, in: path, schema: {type: string, pattern: '^[0-9a-f]{64}$'}, required: true}]
      responses:
        '202': {description: Queued., content: {application/json: {schema: {$ref: '#/components/schemas/Replay'}}}}
        '404':
          description: No such replay.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        '409':
          description: The replay is not rejected.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        default: {$ref: '#/components/responses/Problem'}
components:
  schemas:
    Replay:
      type: object
      required: [sha256, name, size, status, game, match, received_at]
      properties:
        sha256: {type: string}
        name: {type: string, description: What the sender called it; may be empty.}
        size: {type: integer, description: Bytes.}
        status: {type: string, enum: [queued, analysed, rejected]}
        reason: {type: string, description: Why it was rejected.}
        warnings:
          type: array
          items: {type: string}
          description: What was odd about an analysed replay, such as a desync.
        game: {type: [string, 'null'], description: Null until analysed.}
        match: {type: [string, 'null'], description: The match's id; null until analysed.}
        received_at: {type: string, format: date-time}
        removed: {$ref: '#/components/schemas/Removal'}
    ReplayPage:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Replay'}}
        next: {type: [string, 'null'], description: 'The cursor of the next page, or null on the last.'}
