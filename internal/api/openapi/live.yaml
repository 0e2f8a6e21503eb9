paths:
  /live:
    get:
      operationId: listLiveMatches
      summary: List the matches that are being streamed, the latest to begin first
      description: A match stays until its end is older than the delay. A reviewer is not shown the games that are reviewed blind.
      parameters:
        - {name: game, in: query, schema: {type: string}}
        - name: q
          in: query
          schema: {type: string}
          description: 'Part of a player''s name, the start of a match''s id or, except for a spectator, a player''s whole id.'
        - {$ref: '#/components/parameters/limit'}
        - {$ref: '#/components/parameters/cursor'}
      responses:
        '200':
          description: One page.
          content: {application/json: {schema: {$ref: '#/components/schemas/LiveMatchPage'}}}
        default: {$ref: '#/components/responses/Problem'}
  /live/{game}/{id}:
    get:
      operationId: getLiveMatch
      summary: How far a streamed match may be watched
      parameters:
        - {$ref: '#/components/parameters/playerGame'}
        - {$ref: '#/components/parameters/watchedID'}
      responses:
        '200':
          description: The match as it was one delay ago.
          content: {application/json: {schema: {$ref: '#/components/schemas/LiveMatch'}}}
        '403': {$ref: '#/components/responses/MayNotWatch'}
        '404': {$ref: '#/components/responses/NotLive'}
        default: {$ref: '#/components/responses/Problem'}
  /live/{game}/{id}/overview:
    get:
      operationId: getLiveOverview
      summary: The overview of a streamed match, as of its edge
      parameters:
        - {$ref: '#/components/parameters/playerGame'}
        - {$ref: '#/components/parameters/watchedID'}
      responses:
        '200':
          description: 'For a spectator or a link, a seat''s `id` is its number, as in `#3`.'
          content: {application/json: {schema: {$ref: '#/components/schemas/Overview'}}}
        '403': {$ref: '#/components/responses/MayNotWatch'}
        '404': {$ref: '#/components/responses/NotLive'}
        default: {$ref: '#/components/responses/Problem'}
  /live/{game}/{id}/windows/{index}:
    get:
      operationId: getLiveWindow
      summary: A moment of a streamed match, up to its edge
      parameters:
        - {$ref: '#/components/parameters/playerGame'}
        - {$ref: '#/components/parameters/watchedID'}
        - {$ref: '#/components/parameters/windowIndex'}
      responses:
        '200':
          description: The window, under gzip if the caller accepts that. It never changes.
          content: {application/json: {schema: {$ref: '#/components/schemas/FrameWindow'}}}
        '403': {$ref: '#/components/responses/MayNotWatch'}
        '404': {$ref: '#/components/responses/NotLive'}
        default: {$ref: '#/components/responses/Problem'}
  /live/{game}/{id}/stream:
    get:
      operationId: followLiveMatch
      summary: Follow the edge of a streamed match, as server-sent events
      description: >-
        `state` holds a LiveMatch, and comes first and whenever it changes. `window` holds a FrameWindow, and its id is
        the window's index. `overview` follows new windows, and holds the Overview that a spectator gets. The data of these
        two is the base64 of the gzip of their JSON. The stream closes after the state `finished`, when the caller's
        rights end, and when the caller takes ten seconds over an event. One who falls behind misses the windows before the
        newest 16. A comment comes after five seconds of silence.
      parameters:
        - {$ref: '#/components/parameters/playerGame'}
        - {$ref: '#/components/parameters/watchedID'}
        - name: Last-Event-ID
          in: header
          schema: {type: integer, minimum: 0}
          description: Resume after this window, with at most the newest 16. Without it, the stream begins with the newest.
      responses:
        '200': {description: The events., content: {text/event-stream: {schema: {type: string}}}}
        '403': {$ref: '#/components/responses/MayNotWatch'}
        '404': {$ref: '#/components/responses/NotLive'}
        '503':
          description: There is no room for another spectator.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        default: {$ref: '#/components/responses/Problem'}
  /watch:
    get:
      operationId: listWatchableMatches
      summary: List the finished matches, the latest to arrive first, with no suspicions
      description: A reviewer must name a game that is not reviewed blind.
      parameters:
        - {name: game, in: query, schema: {type: string}}
        - {name: q, in: query, schema: {type: string}, description: The start of a match's id.}
        - {$ref: '#/components/parameters/limit'}
        - {$ref: '#/components/parameters/cursor'}
      responses:
        '200':
          description: One page.
          content: {application/json: {schema: {$ref: '#/components/schemas/WatchableMatchPage'}}}
        '403': {$ref: '#/components/responses/GameIsBlind'}
        default: {$ref: '#/components/responses/Problem'}
  /watch/{game}/{id}/overview:
    get:
      operationId: getWatchedOverview
      summary: The overview of a finished match, with no suspicions
      parameters:
        - {$ref: '#/components/parameters/playerGame'}
        - {$ref: '#/components/parameters/watchedID'}
      responses:
        '200':
          description: 'A seat''s `id` is its number, as in `#3`, and `knowledge` is `none`.'
          content: {application/json: {schema: {$ref: '#/components/schemas/Overview'}}}
        '403': {$ref: '#/components/responses/MayNotWatch'}
        '404': {$ref: '#/components/responses/NoFrames'}
        '410': {$ref: '#/components/responses/FramesGone'}
        default: {$ref: '#/components/responses/Problem'}
  /watch/{game}/{id}/windows/{index}:
    get:
      operationId: getWatchedWindow
      summary: A few seconds of a finished match, with no suspicions
      parameters:
        - {$ref: '#/components/parameters/playerGame'}
        - {$ref: '#/components/parameters/watchedID'}
        - {$ref: '#/components/parameters/windowIndex'}
      responses:
        '200':
          description: The window, under gzip if the caller accepts that. Its `knowledge` is empty.
          content: {application/json: {schema: {$ref: '#/components/schemas/FrameWindow'}}}
        '403': {$ref: '#/components/responses/MayNotWatch'}
        '404': {$ref: '#/components/responses/NoFrames'}
        '410': {$ref: '#/components/responses/FramesGone'}
        default: {$ref: '#/components/responses/Problem'}
components:
  parameters:
    watchedID: {name: id, in: path, required: true, schema: {type: string}, description: The match's id.}
  responses:
    MayNotWatch:
      description: The caller is a reviewer and the game is reviewed blind, or the link is to another match.
      content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
    NotLive:
      description: The match is not being streamed, or this part of it may not be watched yet.
      content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
  schemas:
    LiveMatch:
      type: object
      required: [game, match, recording, map, players, edge, delay, state]
      properties:
        game: {type: string}
        match: {type: string}
        recording: {type: integer, description: 'It changes when a server starts the match again. The windows then count from 0 again.'}
        map: {type: string, description: 'Empty when unknown, and while waiting.'}
        players: {type: array, items: {type: string}, description: 'Their names by seat, as of the edge.'}
        edge: {type: [number, 'null'], description: 'The newest second that may be watched, on the match''s clock. Null while there is none.'}
        delay: {type: integer, description: 'The game''s, in seconds.'}
        state:
          type: string
          enum: [waiting, live, ended, finished]
          description: >-
            `waiting`: nothing is older than the delay yet. `ended`: there will be no more windows. `finished`: the match
            has also been analysed, and is under /watch.
    LiveMatchPage:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/LiveMatch'}}
        next: {type: [string, 'null'], description: 'The cursor of the next page, or null on the last.'}
    WatchableMatch:
      type: object
      required: [game, match, map, started_at, duration]
      properties:
        game: {type: string}
        match: {type: string}
        map: {type: string}
        started_at: {type: string, format: date-time}
        undated: {type: boolean, description: 'True when the match gives no start, and started_at is when it first arrived.'}
        duration: {type: number, description: In seconds.}
    WatchableMatchPage:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/WatchableMatch'}}
        next: {type: [string, 'null'], description: 'The cursor of the next page, or null on the last.'}
