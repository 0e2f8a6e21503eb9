paths:
  /detectors:
    get:
      operationId: listDetectors
      summary: List the built-in detectors, in the order of a report. A studio's own are not among them
      responses:
        '200':
          description: The only page.
          content: {application/json: {schema: {$ref: '#/components/schemas/DetectorPage'}}}
        default: {$ref: '#/components/responses/Problem'}
components:
  schemas:
    Detector:
      type: object
      required: [name, version, doc]
      properties:
        name: {type: string}
        version: {type: integer}
        doc: {type: string, description: 'What it looks for and what can fool it, for a moderator.'}
    DetectorPage:
      type: object
      required: [items, next]
      properties: {items: {type: array, items: {$ref: '#/components/schemas/Detector'}}, next: {type: 'null'}}
    Evidence:
      type: object
      required: [start, end, summary, at, signal]
      properties:
        start: {type: number, description: Seconds on the match's clock.}
        end: {type: number}
        target: {type: string, description: The id of the enemy concerned.}
        summary: {type: string}
        at: {type: number, description: 'The instant that matters, from start to end.'}
        round: {type: integer, description: Counts from 1.}
        signal: {type: string, description: The signal of which this is a success.}
        figures:
          type: object
          additionalProperties: {type: number}
          description: The summary's numbers, under names that end in their unit.
        plot: {$ref: '#/components/schemas/Plot'}
    Plot:
      type: object
      required: [time, series]
      properties:
        time:
          type: array
          items: {type: number}
          description: Seconds on the match's clock. Each series has a value for each.
        series: {type: array, items: {$ref: '#/components/schemas/Series'}}
    Series:
      type: object
      required: [name, unit, values]
      properties: {name: {type: string}, unit: {type: string}, values: {type: array, items: {type: number}}}
    Measure:
      type: object
      description: How often the player showed one signal.
      required: [signal, did, of, chances, successes, honest]
      properties:
        signal: {type: string}
        did: {type: string}
        of: {type: string}
        chances: {type: integer}
        successes: {type: integer}
        honest: {$ref: '#/components/schemas/Norm'}
    Norm:
      type: object
      description: How honest players show one signal.
      required: [rate, spread, sample]
      properties:
        rate: {type: number, description: The median player's share of successes.}
        spread: {type: number, description: The standard deviation of the log-odds.}
        sample: {type: integer, description: Player-matches fitted on; 0 for a cautious default.}
    Finding:
      type: object
      required: [name, version]
      properties:
        name: {type: string, description: The detector.}
        version: {type: integer}
        abstained: {type: string, description: Why the detector could not judge.}
        score: {type: number, description: Absent means 0.}
        flagged: {type: boolean}
        summary: {type: string}
        pooled: {type: boolean, description: Its signals are added up by weight.}
        certain: {type: boolean, description: It looks for what no honest player can do.}
        measures: {type: array, items: {$ref: '#/components/schemas/Measure'}}
        evidence: {type: array, items: {$ref: '#/components/schemas/Evidence'}, description: Strongest first.}
