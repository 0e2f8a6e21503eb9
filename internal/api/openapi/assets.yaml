paths:
  /assets:
    get:
      operationId: listAssets
      summary: List the uploaded profiles, maps, baselines and modules, newest first
      description: Each item is one version. Those with the same game, kind and name are one asset's history.
      parameters:
        - {name: game, in: query, schema: {type: string}}
        - {name: kind, in: query, schema: {$ref: '#/components/schemas/AssetKind'}}
        - {name: name, in: query, schema: {type: string}}
        - {name: current, in: query, schema: {type: boolean}, description: True for only the versions in use.}
        - {$ref: '#/components/parameters/limit'}
        - {$ref: '#/components/parameters/cursor'}
      responses:
        '200': {description: One page., content: {application/json: {schema: {$ref: '#/components/schemas/AssetPage'}}}}
        default: {$ref: '#/components/responses/Problem'}
    post:
      operationId: uploadAsset
      summary: Upload a profile, map, baseline or module
      description: >-
        The body is the file itself, or a form with exactly one file. An analyzer then checks it: ask for the asset until
        its state is no longer checking. Once ready it is current, and every analyzer uses it from its next replay.
        The same bytes again change nothing, except that an older version becomes current again.
      parameters:
        - {name: file, in: query, schema: {type: string}, description: "The file's name; by default the form's. Its ending tells the kind, and a map's format."}
        - {name: kind, in: query, schema: {$ref: '#/components/schemas/AssetKind'}, description: Needed only when neither the ending nor the first bytes tell.}
        - {name: game, in: query, schema: {type: string}, description: 'Needed for a map. Any other file names its own game, and is refused if that differs.'}
        - {name: name, in: query, schema: {type: string}, description: "A map's name as matches give it; by default the file's name without its endings."}
      requestBody:
        required: true
        content:
          application/octet-stream: {schema: {type: string, contentMediaType: application/octet-stream}}
          multipart/form-data:
            schema: {type: object, required: [file], properties: {file: {type: string, contentMediaType: application/octet-stream}}}
      responses:
        '200': {description: 'These bytes were checked before, and are current.', content: {application/json: {schema: {$ref: '#/components/schemas/Asset'}}}}
        '202': {description: 'Stored, and waiting for an analyzer to check it.', content: {application/json: {schema: {$ref: '#/components/schemas/Asset'}}}}
        '413':
          description: The file is over the limit for its kind.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        '422':
          description: The kind cannot be told, or a map lacks its game.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        default: {$ref: '#/components/responses/Problem'}
  /assets/{id}:
    get:
      operationId: getAsset
      summary: One version of an asset
      parameters: [{$ref: '#/components/parameters/serial'}]
      responses:
        '200': {description: The version., content: {application/json: {schema: {$ref: '#/components/schemas/Asset'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /assets/{id}/file:
    get:
      operationId: downloadAsset
      summary: Download a version as it was uploaded
      parameters: [{$ref: '#/components/parameters/serial'}]
      responses:
        '200':
          description: The bytes, as an attachment.
          content: {application/octet-stream: {schema: {type: string, contentMediaType: application/octet-stream}}}
        default: {$ref: '#/components/responses/Problem'}
  /assets/{id}/current:
    put:
      operationId: restoreAsset
      summary: Make this version the current one
      parameters: [{$ref: '#/components/parameters/serial'}]
      responses:
        '200': {description: It is current., content: {application/json: {schema: {$ref: '#/components/schemas/Asset'}}}}
        '409':
          description: The version is not ready.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        default: {$ref: '#/components/responses/Problem'}
    delete:
      operationId: withdrawAsset
      summary: Stop using this version
      description: No older version takes its place. Analyzers go back to what their flags give, or to what is built in.
      parameters: [{$ref: '#/components/parameters/serial'}]
      responses:
        '200': {description: It is not current., content: {application/json: {schema: {$ref: '#/components/schemas/Asset'}}}}
        '409':
          description: The version is not ready.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        default: {$ref: '#/components/responses/Problem'}
components:
  parameters:
    serial: {name: id, in: path, required: true, schema: {type: integer}}
  schemas:
    AssetKind: {type: string, enum: [profile, map, baseline, module]}
    Asset:
      type: object
      required: [id, kind, game, name, file, sha256, size, state, current, uploaded_by, uploaded_at]
      properties:
        id: {type: integer}
        kind: {$ref: '#/components/schemas/AssetKind'}
        game: {type: string, description: May be empty unless it is ready.}
        name: {type: string, description: "A map's name, or the game version that a module simulates; otherwise empty."}
        file: {type: string, description: What the uploader called it.}
        sha256: {type: string, description: 'The version, as reports give it.'}
        size: {type: integer, description: Bytes.}
        state: {type: string, enum: [checking, ready, refused]}
        reason: {type: string, description: Why it was refused.}
        summary: {type: string, description: 'What the check found in it, in a few words.'}
        current: {type: boolean, description: Analyzers use it.}
        uploaded_by: {type: string, description: An account's name.}
        uploaded_at: {type: string, format: date-time}
    AssetPage:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Asset'}}
        next: {type: [string, 'null'], description: 'The cursor of the next page, or null on the last.'}
    Versions:
      type: object
      description: The SHA-256 of each asset that a report used. One that it did without is left out.
      properties:
        profile: {type: string}
        map: {type: string}
        baseline: {type: string}
        module: {type: string}
