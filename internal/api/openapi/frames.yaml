paths:
  /cases/{id}/matches/{handle}/overview:
    get:
      operationId: getCaseOverview
      summary: The overview of one of a case's matches, for the viewer
      parameters:
        - {$ref: '#/components/parameters/footageCase'}
        - {$ref: '#/components/parameters/footageHandle'}
      responses:
        '200':
          description: A blinded caller gets pseudonyms, and numbers for the teams.
          content: {application/json: {schema: {$ref: '#/components/schemas/Overview'}}}
        '403': {$ref: '#/components/responses/CaseNotHeld'}
        '404': {$ref: '#/components/responses/NoFrames'}
        '410': {$ref: '#/components/responses/FramesGone'}
        default: {$ref: '#/components/responses/Problem'}
  /cases/{id}/matches/{handle}/windows/{index}:
    get:
      operationId: getCaseWindow
      summary: A few seconds of one of a case's matches
      parameters:
        - {$ref: '#/components/parameters/footageCase'}
        - {$ref: '#/components/parameters/footageHandle'}
        - {$ref: '#/components/parameters/windowIndex'}
      responses:
        '200':
          description: The window, under gzip if the caller accepts that.
          content: {application/json: {schema: {$ref: '#/components/schemas/FrameWindow'}}}
        '403': {$ref: '#/components/responses/CaseNotHeld'}
        '404': {$ref: '#/components/responses/NoFrames'}
        '410': {$ref: '#/components/responses/FramesGone'}
        default: {$ref: '#/components/responses/Problem'}
  /matches/{game}/{id}/overview:
    get:
      operationId: getMatchOverview
      summary: The overview of any analysed match, for the viewer
      parameters:
        - {$ref: '#/components/parameters/playerGame'}
        - {$ref: '#/components/parameters/playerID'}
      responses:
        '200':
          description: That of the match's current report.
          content: {application/json: {schema: {$ref: '#/components/schemas/Overview'}}}
        '403': {$ref: '#/components/responses/GameIsBlind'}
        '404': {$ref: '#/components/responses/NoFrames'}
        '410': {$ref: '#/components/responses/FramesGone'}
        default: {$ref: '#/components/responses/Problem'}
  /matches/{game}/{id}/windows/{index}:
    get:
      operationId: getMatchWindow
      summary: A few seconds of any analysed match
      parameters:
        - {$ref: '#/components/parameters/playerGame'}
        - {$ref: '#/components/parameters/playerID'}
        - {$ref: '#/components/parameters/windowIndex'}
      responses:
        '200':
          description: The window, under gzip if the caller accepts that.
          content: {application/json: {schema: {$ref: '#/components/schemas/FrameWindow'}}}
        '403': {$ref: '#/components/responses/GameIsBlind'}
        '404': {$ref: '#/components/responses/NoFrames'}
        '410': {$ref: '#/components/responses/FramesGone'}
        default: {$ref: '#/components/responses/Problem'}
  /meshes/{sha256}:
    get:
      operationId: getMesh
      summary: The mesh that an overview links to
      parameters: [{name: sha256, in: path, required: true, schema: {type: string}}]
      responses:
        '200':
          description: The mesh, laid out as MeshLink says, under gzip if the caller accepts that. It may be cached for good.
          content: {application/octet-stream: {schema: {type: string, format: binary}}}
        default: {$ref: '#/components/responses/Problem'}
components:
  parameters:
    footageCase: {name: id, in: path, required: true, schema: {type: string, format: uuid}}
    footageHandle: {name: handle, in: path, required: true, schema: {type: string}, description: As the case gives it for the match.}
    windowIndex: {name: index, in: path, required: true, schema: {type: integer, minimum: 0}}
  responses:
    CaseNotHeld:
      description: The caller is blinded, and does not hold the case.
      content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
    GameIsBlind:
      description: The caller is a reviewer, and the game is reviewed blind.
      content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
    NoFrames:
      description: No such case, match or window. A match with events only has an overview and no windows.
      content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
    FramesGone:
      description: Retention or erasure has removed the frames, or the evidence store has lost them. The detail says which.
      content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
  schemas:
    Overview:
      type: object
      description: >-
        What the viewer needs of a whole match. Here and in its windows, a time is seconds on the match's clock, as in
        evidence. Lengths are in the game's units, on right-handed axes with Z up. Angles are degrees: yaw 0 looks along +X
        and 90 along +Y, so a rising yaw turns left, and a positive pitch looks down. A seat is an index into `players`.
      required: [game, map, start, end, tick_rate, window_seconds, windows, body, fov, columns, knowledge, bounds, mesh, teams, players, rounds, kills]
      properties:
        game: {type: string}
        map: {type: string, description: Empty when unknown.}
        start: {type: number, description: The first second of which anything is recorded.}
        end: {type: number, description: The last.}
        tick_rate: {type: number, description: 'Ticks per second, or 0 when unknown. Samples may be sparser: step by their times.'}
        window_seconds: {type: number, description: 'The time t lies in window floor((t - start) / window_seconds).'}
        windows: {type: integer, description: 'How many there are, counted from 0. A match with events only has none.'}
        body: {$ref: '#/components/schemas/Body'}
        fov: {type: number, description: 'The usual horizontal field of view, for samples that give none.'}
        columns:
          type: array
          items: {type: string, enum: [health, weapon, crouched, scoped, fov, ping, buttons, mouse_x, mouse_y]}
          description: The optional columns that the match records for anyone.
        knowledge:
          type: string
          enum: [walls, no_walls, none]
          description: >-
            What the windows' `knowledge` rests on. With `no_walls` the detectors had no mesh that fits, so an enemy in
            the field of view is `glimpsed` even behind a wall. With `none` it was not kept, and the lists are empty.
        bounds:
          oneOf: [{$ref: '#/components/schemas/Bounds'}, {type: 'null'}]
          description: Holds the feet of every living player. Null with events only.
        mesh:
          oneOf: [{$ref: '#/components/schemas/MeshLink'}, {type: 'null'}]
          description: Null when the analyzer had no mesh of the map.
        teams: {type: array, items: {type: string}, description: 'Names, to which a `team` is an index. Blind review replaces them.'}
        players: {type: array, items: {$ref: '#/components/schemas/Seat'}}
        suspect: {type: integer, description: The seat of the case's player. Absent outside a case.}
        rounds: {type: array, items: {$ref: '#/components/schemas/Round'}, description: In order. The first is round 1.}
        kills: {type: array, items: {$ref: '#/components/schemas/MatchEvent'}, description: In order of time.}
    Body:
      type: object
      description: The size of a player. Heights are above the feet.
      required: [width, height, eye, crouched_height, crouched_eye, head_width, trunk_width]
      properties:
        width: {type: number}
        height: {type: number}
        eye: {type: number}
        crouched_height: {type: number}
        crouched_eye: {type: number}
        head_width: {type: number}
        trunk_width: {type: number}
    Point: {type: array, items: {type: number}, minItems: 3, maxItems: 3, description: 'X, Y and Z.'}
    Bounds:
      type: object
      required: [min, max]
      properties: {min: {$ref: '#/components/schemas/Point'}, max: {$ref: '#/components/schemas/Point'}}
    MeshLink:
      type: object
      description: >-
        Leads to the map's mesh, which is binary and little-endian. It has the 4 bytes `HSMS`; four uint32, which are the
        version (1), the number of vertices V, the number of triangles T and a length P; from byte 20, 3V float32, the X, Y
        and Z of each vertex; 3T uint32, the vertices of each triangle; and P bytes of JSON,
        `[{"name": "door", "start": 10, "end": 22}]`, the runs of triangles that an `open` effect removes. Several runs may
        share a name. Triangles have no consistent winding and no normals: draw both sides, shaded flat.
      required: [sha256, triangles, source_triangles, fits]
      properties:
        sha256: {type: string, description: 'The mesh is at `/api/v1/meshes/{sha256}`, and never changes.'}
        triangles: {type: integer}
        source_triangles: {type: integer, description: Those of the mesh that the analyzer was given.}
        fits: {type: boolean, description: 'False when the mesh contradicts the match, so that the detectors did not use it.'}
    Seat:
      type: object
      required: [id, name, bot, team]
      properties:
        id: {type: string, description: 'As in the `target` of evidence, so a pseudonym in blind review.'}
        name: {type: string, description: 'What to call the player: their name, or else their id. Never empty.'}
        bot: {type: boolean}
        team: {type: integer, description: 'The first team that they were in, or -1. Tracks say when it changes.'}
    Round:
      type: object
      required: [start, end]
      properties:
        start: {type: number}
        end: {type: number, description: 'When it was decided, or else when the next began or the record ends.'}
    MatchEvent:
      type: object
      description: Something that happened at one moment. A field that the match does not give is absent.
      required: [time, kind]
      properties:
        time: {type: number}
        kind: {type: string, enum: [shot, hit, kill, spawn, teleport, sound]}
        player: {type: integer, description: The seat of who did it. Absent for the world.}
        target: {type: integer, description: The seat of who was hit or killed.}
        weapon: {type: string}
        class:
          type: string
          enum: [pistol, smg, rifle, sniper, shotgun, projectile, melee, thrown]
          description: Of the weapon. The first five hit at once where they point.
        hitgroup: {type: string}
        amount: {type: number, description: The damage.}
        walls: {type: integer, description: The surfaces that the bullet went through.}
        at: {$ref: '#/components/schemas/Point'}
        radius: {type: number, description: How far a sound carries.}
    Effect:
      type: object
      description: >-
        Something that lasts from `start` to `end`. `smoke` is a ball of `radius` around `at`. `blind`: `player` cannot
        see. `reveal`: the game shows `target` through walls to the team of `player`. `open`: the mesh's `part` is gone.
        Where the match gives no size or duration, these are the ones that the detectors assumed.
      required: [kind, start, end]
      properties:
        kind: {type: string, enum: [smoke, blind, reveal, open]}
        start: {type: number}
        end: {type: number}
        player: {type: integer}
        target: {type: integer}
        at: {$ref: '#/components/schemas/Point'}
        radius: {type: number}
        part: {type: string}
    FrameWindow:
      type: object
      description: All that is needed to draw any time from `start` up to `end`, with no other window.
      required: [index, start, end, tracks, events, effects, knowledge]
      properties:
        index: {type: integer}
        start: {type: number}
        end: {type: number}
        tracks: {type: array, items: {$ref: '#/components/schemas/Track'}, description: One for each seat.}
        events:
          type: array
          items: {$ref: '#/components/schemas/MatchEvent'}
          description: In order of time, from one second before `start` up to `end`. So neighbouring windows repeat some.
        effects: {type: array, items: {$ref: '#/components/schemas/Effect'}, description: 'Those that touch the window, whole.'}
        knowledge: {type: array, items: {$ref: '#/components/schemas/Spell'}, description: 'By viewer, target and time, cut to the window.'}
    Track:
      type: object
      description: >-
        Every recorded sample of one player, a column for each field, all as long as `time`. They reach back before the
        window by the longest view delay in it, and 0.3 s further at both ends, so neighbouring windows repeat
        some. There may be none. An optional column is absent when no sample here gives it, and null marks one that does not.
        To place a player at time t, take the last sample at or before t. If it is not alive, they are not there. If the
        next is joined, interpolate, yaw the short way round. Otherwise hold it for 0.13 s, after which they are not there.
        A viewer's screen at t shows the others at t minus the viewer's `delay`.
      required: [time, state, x, y, z, yaw, pitch, eye, delay, team]
      properties:
        time: {type: array, items: {type: number}, description: 'Rises strictly, and may be uneven.'}
        state:
          type: array
          items: {type: integer}
          description: >-
            0: dead or spectating. 1: alive, after a break such as a gap, a spawn or a teleport. 2: also joined, having
            travelled here from the sample before. 3: also steered, the change of view being the player's own.
        x: {type: array, items: {type: number}, description: 'The feet, to a thousandth of the body''s width or better.'}
        y: {type: array, items: {type: number}}
        z: {type: array, items: {type: number}}
        yaw: {type: array, items: {type: number}, description: 'From -180 to 180, to 0.001°.'}
        pitch: {type: array, items: {type: number}}
        eye:
          type: array
          items: {type: number}
          description: Above the feet. As recorded, or else the body's, which stands unless known to crouch.
        delay: {type: array, items: {type: number}, description: 'The seconds, up to 1, by which the detectors took this player to see the others late.'}
        team: {type: array, items: {type: integer}, description: 'An index into the overview''s `teams`, or -1 for everyone''s enemy.'}
        health: {type: array, items: {type: [number, 'null']}}
        weapon: {type: array, items: {type: [string, 'null']}}
        crouched: {type: array, items: {type: [boolean, 'null']}}
        scoped: {type: array, items: {type: [boolean, 'null']}}
        fov: {type: array, items: {type: [number, 'null']}, description: Horizontal. Null where the overview's holds.}
        ping: {type: array, items: {type: [number, 'null']}, description: The round trip in milliseconds.}
        buttons:
          type: array
          items: {type: [integer, 'null']}
          description: 'Bits from 0: forward, back, left, right, jump, crouch, walk, fire, zoom, reload, use, throw, slots 1 to 4.'
        mouse_x: {type: array, items: {type: [number, 'null']}, description: 'Counts since the sample before, to the right.'}
        mouse_y: {type: array, items: {type: [number, 'null']}, description: And downwards.}
    Spell:
      type: object
      description: >-
        The best that `viewer` could know of `target` from `start` up to `end`. There is none for teammates, nor while either
        is dead or unrecorded.
      required: [viewer, target, start, end, level]
      properties:
        viewer: {type: integer}
        target: {type: integer}
        start: {type: number}
        end: {type: number}
        level:
          type: string
          enum: [unknown, recent, shared, heard, glimpsed, seen]
          description: >-
            `unknown` and `seen` are certain. `glimpsed`: may be on the screen. `heard`: made a noise within earshot.
            `shared`: a teammate may see them, or a hit gave them away. `recent`: one of these held in the last two seconds.
    OfflineReport:
      type: object
      description: What the page that `hindsight scan --html` writes holds. No route serves it.
      required: [matches, detectors, notices]
      properties:
        matches: {type: array, items: {$ref: '#/components/schemas/OfflineMatch'}, description: Empty when there is nothing to show.}
        detectors: {type: array, items: {$ref: '#/components/schemas/Detector'}}
        notices: {type: array, items: {type: string}, description: 'Sentences to show: that nothing was flagged, or what was left out.'}
    OfflineMatch:
      type: object
      required: [match, warnings, overview, windows, suspects]
      properties:
        match: {type: string, description: The match's id.}
        warnings: {type: array, items: {type: string}}
        overview: {$ref: '#/components/schemas/Overview'}
        windows: {type: array, items: {type: integer}, description: 'Those that the page holds, in order.'}
        suspects: {type: array, items: {$ref: '#/components/schemas/OfflineSuspect'}, description: The highest score first.}
    OfflineSuspect:
      type: object
      required: [seat, score, flagged, findings]
      properties:
        seat: {type: integer}
        score: {type: number}
        flagged: {type: boolean}
        findings:
          type: array
          items: {$ref: '#/components/schemas/Finding'}
          description: One for each detector, with only the evidence that the page can play, from 2 s before its start to 1 s after its end.
