paths:
  /statistics:
    get:
      operationId: getStatistics
      summary: The backlog, time to verdict and conviction rates
      description: >-
        By default the period ends now and lasts 30 days. Copies of known answers count nowhere.
      parameters:
        - {$ref: '#/components/parameters/inGame'}
        - {$ref: '#/components/parameters/from'}
        - {$ref: '#/components/parameters/to'}
      responses:
        '200': {description: The statistics., content: {application/json: {schema: {$ref: '#/components/schemas/Statistics'}}}}
        default: {$ref: '#/components/responses/Problem'}
components:
  schemas:
    Statistics:
      type: object
      required: [from, to, backlog, opened, expired, withdrawn, live, shadow]
      properties:
        from: {type: string, format: date-time}
        to: {type: string, format: date-time}
        backlog: {type: array, items: {$ref: '#/components/schemas/Waiting'}, description: 'As of now, whatever the period. It always has all four states.'}
        opened: {type: integer, description: Cases that opened in the period.}
        expired: {type: integer}
        withdrawn: {type: integer}
        live: {$ref: '#/components/schemas/Rulings'}
        shadow: {$ref: '#/components/schemas/Rulings'}
    Waiting:
      type: object
      required: [state, cases, oldest]
      properties:
        state: {type: string, enum: [escalated, open, further_review, appealed]}
        cases: {type: integer}
        oldest: {type: [string, 'null'], format: date-time, description: 'When the oldest opened, or was appealed.'}
    Rulings:
      type: object
      description: The cases whose last ruling by vote fell in the period, each counted once by what has become of it.
      required: [convicted, overturned, legitimate, inconclusive, conviction_rate, median_seconds, p90_seconds, origins, detectors]
      properties:
        convicted: {type: integer, description: 'Ruled cheating, and that stands.'}
        overturned: {type: integer, description: 'Ruled cheating, and lifted since.'}
        legitimate: {type: integer}
        inconclusive: {type: integer, description: With no other ruling yet.}
        conviction_rate: {type: [number, 'null'], description: convicted / (convicted + overturned + legitimate); null of none.}
        median_seconds: {type: [number, 'null'], description: From a case's opening to its ruling of cheating or legitimate.}
        p90_seconds: {type: [number, 'null']}
        origins: {type: array, items: {$ref: '#/components/schemas/OriginTally'}}
        detectors: {type: array, items: {$ref: '#/components/schemas/DetectorTally'}}
    OriginTally:
      type: object
      required: [origin, convicted, overturned, legitimate, inconclusive, conviction_rate]
      properties:
        origin: {type: string, enum: [detectors, reports, manual]}
        convicted: {type: integer, description: 'Ruled cheating, and that stands.'}
        overturned: {type: integer, description: 'Ruled cheating, and lifted since.'}
        legitimate: {type: integer}
        inconclusive: {type: integer, description: With no other ruling yet.}
        conviction_rate: {type: [number, 'null'], description: convicted / (convicted + overturned + legitimate); null of none.}
    DetectorTally:
      type: object
      description: The cases whose ruling rested on a detector, among others or alone.
      required: [name, version, convicted, overturned, legitimate, inconclusive, conviction_rate]
      properties:
        name: {type: string}
        version: {type: [integer, 'null'], description: 'Null for all of its versions together, which come first.'}
        convicted: {type: integer, description: 'Ruled cheating, and that stands.'}
        overturned: {type: integer, description: 'Ruled cheating, and lifted since.'}
        legitimate: {type: integer}
        inconclusive: {type: integer, description: With no other ruling yet.}
        conviction_rate: {type: [number, 'null'], description: convicted / (convicted + overturned + legitimate); null of none.}
