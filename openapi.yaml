openapi: 3.1.0
info:
  description: 'Resolves checks for the tabletop games *Paths to Eternity* and *The Fire Down Below*.
    It stores nothing, and a seed gives the same dice in every release.


    Each field has one type here, but the service also reads `12.0`, `"12"` and `"+2"` for most integers,
    and a name in any letter case. `null`, an empty optional list, and blank text for a number or a name
    count as omitted. A body is JSON under any `Content-Type`, of at most 1 MiB.


    Each error in a 422 has a `reason`. The manual''s page `docs/errors.md` lists them all.'
  title: Rollcheck
  version: 5.0.0
servers:
- url: .
  description: Wherever this document is served from.
security: []
paths:
  /pte/check:
    post:
      operationId: rollPteCheck
      tags:
      - Paths to Eternity
      summary: Roll a check
      description: Rolls a d20 against a Success Rating. Low is good, and 20 or more always fails.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PteCheckRequest'
            example:
              success_rating: 12
              critical_rating: 2
              advantage: 1
              seed: '42'
      responses:
        '200':
          description: A resolved Paths to Eternity check.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PteCheck'
              example:
                summary: 'Success. Rolled 5 (advantage: 12, 5), within Success Rating 12.'
                seed: '42'
                label: null
                name: null
                outcome: success
                success: true
                result: 5
                natural: 5
                bane: 0
                success_rating: 12
                critical_rating: 2
                mode: advantage
                dice:
                - sides: 20
                  value: 12
                  kept: false
                - sides: 20
                  value: 5
                  kept: true
        '400':
          description: The body is not JSON. `detail` says where the mistake is.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                title: Bad Request
                status: 400
                detail: 'The body cannot be read as JSON: Expecting value at line 1, column 1. Send a
                  JSON object, such as {"success_rating": 12, "critical_rating": 2, "advantage": 1}'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
        default:
          $ref: '#/components/responses/Error'
  /pte/check/odds:
    post:
      operationId: getPteCheckOdds
      tags:
      - Paths to Eternity
      summary: Get the odds of a check
      description: Takes the body of `/pte/check` and gives exact odds. Nothing is rolled, so `seed` changes
        nothing, and `faces` count as already rolled.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PteCheckRequest'
            example:
              success_rating: 12
              critical_rating: 2
              advantage: 1
      responses:
        '200':
          description: The exact odds of a Paths to Eternity check.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PteCheckOdds'
              example:
                summary: 'Odds with Success Rating 12: 84% success, including 19% critical success. Critical
                  failure is 0.25%.'
                label: null
                name: null
                success_rating: 12
                mode: advantage
                success:
                  probability: 0.84
                  fraction: 21/25
                outcomes:
                  critical_success:
                    probability: 0.19
                    fraction: 19/100
                  success:
                    probability: 0.65
                    fraction: 13/20
                  failure:
                    probability: 0.1575
                    fraction: 63/400
                  critical_failure:
                    probability: 0.0025
                    fraction: 1/400
                distribution:
                - probability: 0.0975
                  fraction: 39/400
                  value: 1
                  outcome: critical_success
                - probability: 0.0925
                  fraction: 37/400
                  value: 2
                  outcome: critical_success
                - probability: 0.0875
                  fraction: 7/80
                  value: 3
                  outcome: success
                - probability: 0.0825
                  fraction: 33/400
                  value: 4
                  outcome: success
                - probability: 0.0775
                  fraction: 31/400
                  value: 5
                  outcome: success
                - probability: 0.0725
                  fraction: 29/400
                  value: 6
                  outcome: success
                - probability: 0.0675
                  fraction: 27/400
                  value: 7
                  outcome: success
                - probability: 0.0625
                  fraction: 1/16
                  value: 8
                  outcome: success
                - probability: 0.0575
                  fraction: 23/400
                  value: 9
                  outcome: success
                - probability: 0.0525
                  fraction: 21/400
                  value: 10
                  outcome: success
                - probability: 0.0475
                  fraction: 19/400
                  value: 11
                  outcome: success
                - probability: 0.0425
                  fraction: 17/400
                  value: 12
                  outcome: success
                - probability: 0.0375
                  fraction: 3/80
                  value: 13
                  outcome: failure
                - probability: 0.0325
                  fraction: 13/400
                  value: 14
                  outcome: failure
                - probability: 0.0275
                  fraction: 11/400
                  value: 15
                  outcome: failure
                - probability: 0.0225
                  fraction: 9/400
                  value: 16
                  outcome: failure
                - probability: 0.0175
                  fraction: 7/400
                  value: 17
                  outcome: failure
                - probability: 0.0125
                  fraction: 1/80
                  value: 18
                  outcome: failure
                - probability: 0.0075
                  fraction: 3/400
                  value: 19
                  outcome: failure
                - probability: 0.0025
                  fraction: 1/400
                  value: 20
                  outcome: critical_failure
                mean: 7.175
        '400':
          description: The body is not JSON. `detail` says where the mistake is.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                title: Bad Request
                status: 400
                detail: 'The body cannot be read as JSON: Expecting value at line 1, column 1. Send a
                  JSON object, such as {"success_rating": 12, "critical_rating": 2, "advantage": 1}'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
        default:
          $ref: '#/components/responses/Error'
  /pte/command:
    post:
      operationId: rollPteCommand
      tags:
      - Paths to Eternity
      summary: Roll a chat line
      description: The Success Rating, then any of `crit 2`, `bane 1`, `adv`, `dis 2` and `# a label`.
        A leading `!pte` is skipped. A GM's advantage, disadvantage and Bane can be sent beside the line.
        The response is the same as for the check.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PteCommandRequest'
            example:
              command: '!pte 12 adv crit 2 # Pick the lock'
              seed: '42'
      responses:
        '200':
          description: A resolved Paths to Eternity check.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PteCheck'
              example:
                summary: 'Pick the lock: Success. Rolled 5 (advantage: 12, 5), within Success Rating 12.'
                seed: '42'
                label: Pick the lock
                name: null
                outcome: success
                success: true
                result: 5
                natural: 5
                bane: 0
                success_rating: 12
                critical_rating: 2
                mode: advantage
                dice:
                - sides: 20
                  value: 12
                  kept: false
                - sides: 20
                  value: 5
                  kept: true
        '400':
          description: The body is not JSON. `detail` says where the mistake is.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                title: Bad Request
                status: 400
                detail: 'The body cannot be read as JSON: Expecting value at line 1, column 1. Send a
                  JSON object, such as {"command": "!pte 12 adv crit 2 # Pick the lock"}'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
        default:
          $ref: '#/components/responses/Error'
  /pte/command/odds:
    post:
      operationId: getPteCommandOdds
      tags:
      - Paths to Eternity
      summary: Get the odds of a chat line
      description: Takes the body of `/pte/command` and gives exact odds. Nothing is rolled, so `seed`
        changes nothing, and `faces` count as already rolled.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PteCommandRequest'
            example:
              command: '!pte 12 adv crit 2 # Pick the lock'
      responses:
        '200':
          description: The exact odds of a Paths to Eternity check.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PteCheckOdds'
              example:
                summary: 'Pick the lock: Odds with Success Rating 12: 84% success, including 19% critical
                  success. Critical failure is 0.25%.'
                label: Pick the lock
                name: null
                success_rating: 12
                mode: advantage
                success:
                  probability: 0.84
                  fraction: 21/25
                outcomes:
                  critical_success:
                    probability: 0.19
                    fraction: 19/100
                  success:
                    probability: 0.65
                    fraction: 13/20
                  failure:
                    probability: 0.1575
                    fraction: 63/400
                  critical_failure:
                    probability: 0.0025
                    fraction: 1/400
                distribution:
                - probability: 0.0975
                  fraction: 39/400
                  value: 1
                  outcome: critical_success
                - probability: 0.0925
                  fraction: 37/400
                  value: 2
                  outcome: critical_success
                - probability: 0.0875
                  fraction: 7/80
                  value: 3
                  outcome: success
                - probability: 0.0825
                  fraction: 33/400
                  value: 4
                  outcome: success
                - probability: 0.0775
                  fraction: 31/400
                  value: 5
                  outcome: success
                - probability: 0.0725
                  fraction: 29/400
                  value: 6
                  outcome: success
                - probability: 0.0675
                  fraction: 27/400
                  value: 7
                  outcome: success
                - probability: 0.0625
                  fraction: 1/16
                  value: 8
                  outcome: success
                - probability: 0.0575
                  fraction: 23/400
                  value: 9
                  outcome: success
                - probability: 0.0525
                  fraction: 21/400
                  value: 10
                  outcome: success
                - probability: 0.0475
                  fraction: 19/400
                  value: 11
                  outcome: success
                - probability: 0.0425
                  fraction: 17/400
                  value: 12
                  outcome: success
                - probability: 0.0375
                  fraction: 3/80
                  value: 13
                  outcome: failure
                - probability: 0.0325
                  fraction: 13/400
                  value: 14
                  outcome: failure
                - probability: 0.0275
                  fraction: 11/400
                  value: 15
                  outcome: failure
                - probability: 0.0225
                  fraction: 9/400
                  value: 16
                  outcome: failure
                - probability: 0.0175
                  fraction: 7/400
                  value: 17
                  outcome: failure
                - probability: 0.0125
                  fraction: 1/80
                  value: 18
                  outcome: failure
                - probability: 0.0075
                  fraction: 3/400
                  value: 19
                  outcome: failure
                - probability: 0.0025
                  fraction: 1/400
                  value: 20
                  outcome: critical_failure
                mean: 7.175
        '400':
          description: The body is not JSON. `detail` says where the mistake is.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                title: Bad Request
                status: 400
                detail: 'The body cannot be read as JSON: Expecting value at line 1, column 1. Send a
                  JSON object, such as {"command": "!pte 12 adv crit 2 # Pick the lock"}'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
        default:
          $ref: '#/components/responses/Error'
  /fdb/check:
    post:
      operationId: rollFdbCheck
      tags:
      - The Fire Down Below
      summary: Roll a check
      description: 'Rolls a d20 and adds a bonus. High is good: a result over the DC succeeds.'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FdbCheckRequest'
            example:
              hero:
                name: Ana
                level: 5
                scores:
                  strength: 16
                  dexterity: 13
                  constitution: 12
                  intelligence: 10
                  wisdom: 9
                  charisma: 8
                skills:
                  climb: trained
                  sneak: expert
                saves:
                  dexterity: familiar
                known:
                - Reed boat
                skill_attributes:
                  sneak: dexterity
              skill: climb
              attribute: strength
              modifiers:
              - value: -1
                label: slick rock
              dc: 15
              seed: '42'
      responses:
        '200':
          description: A resolved The Fire Down Below check.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FdbCheck'
              example:
                name: Ana
                kind: skill
                skill: climb
                attribute: strength
                rank: trained
                subject: null
                mode: normal
                bonus: 4
                breakdown:
                - source: attribute
                  label: strength
                  value: 2
                - source: proficiency
                  label: proficiency
                  value: 3
                - source: situation
                  label: slick rock
                  value: -1
                result: 16
                natural: 12
                boosts: 0
                dice:
                - sides: 20
                  value: 12
                  kept: true
                summary: Success. Ana's climb check rolled 12 + 2 strength + 3 proficiency - 1 slick rock
                  = 16, over DC 15.
                seed: '42'
                label: null
                outcome: success
                dc: 15
                margin: 1
        '400':
          description: The body is not JSON. `detail` says where the mistake is.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                title: Bad Request
                status: 400
                detail: 'The body cannot be read as JSON: Expecting value at line 1, column 1. Send a
                  JSON object, such as {"hero": {"name": "Ana", "level": 5, "scores": {"strength": 16,
                  "dexterity": 13, "constitution": 12, "intelligence": 10, "wisdom": 9, "charisma": 8},
                  "skills": {"climb": "trained", "sneak": "expert"}, "saves": {"dexterity": "familiar"},
                  "known": ["Reed boat"], "skill_attributes": {"sneak": "dexterity"}}, "skill": "climb",
                  "attribute": "strength", "modifiers": [{"value": -1, "label": "slick rock"}], "dc":
                  15}'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
        default:
          $ref: '#/components/responses/Error'
  /fdb/check/odds:
    post:
      operationId: getFdbCheckOdds
      tags:
      - The Fire Down Below
      summary: Get the odds of a check
      description: Takes the body of `/fdb/check` and gives exact odds. Nothing is rolled, so `seed` changes
        nothing, and `faces` count as already rolled.
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FdbCheckRequest'
            example:
              hero:
                name: Ana
                level: 5
                scores:
                  strength: 16
                  dexterity: 13
                  constitution: 12
                  intelligence: 10
                  wisdom: 9
                  charisma: 8
                skills:
                  climb: trained
                  sneak: expert
                saves:
                  dexterity: familiar
                known:
                - Reed boat
                skill_attributes:
                  sneak: dexterity
              skill: climb
              attribute: strength
              modifiers:
              - value: -1
                label: slick rock
              dc: 15
      responses:
        '200':
          description: The exact odds of a The Fire Down Below check.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FdbCheckOdds'
              example:
                name: Ana
                kind: skill
                skill: climb
                attribute: strength
                rank: trained
                subject: null
                mode: normal
                bonus: 4
                breakdown:
                - source: attribute
                  label: strength
                  value: 2
                - source: proficiency
                  label: proficiency
                  value: 3
                - source: situation
                  label: slick rock
                  value: -1
                boosts:
                - probability: 1.0
                  fraction: 1/1
                  value: 0
                mean: 14.5
                summary: 'Ana''s climb check at +4 against DC 15: 45% success, 5% tie, 50% failure.'
                label: null
                dc: 15
                outcomes:
                  success:
                    probability: 0.45
                    fraction: 9/20
                  tie:
                    probability: 0.05
                    fraction: 1/20
                  failure:
                    probability: 0.5
                    fraction: 1/2
                distribution:
                - probability: 0.05
                  fraction: 1/20
                  value: 5
                  outcome: failure
                - probability: 0.05
                  fraction: 1/20
                  value: 6
                  outcome: failure
                - probability: 0.05
                  fraction: 1/20
                  value: 7
                  outcome: failure
                - probability: 0.05
                  fraction: 1/20
                  value: 8
                  outcome: failure
                - probability: 0.05
                  fraction: 1/20
                  value: 9
                  outcome: failure
                - probability: 0.05
                  fraction: 1/20
                  value: 10
                  outcome: failure
                - probability: 0.05
                  fraction: 1/20
                  value: 11
                  outcome: failure
                - probability: 0.05
                  fraction: 1/20
                  value: 12
                  outcome: failure
                - probability: 0.05
                  fraction: 1/20
                  value: 13
                  outcome: failure
                - probability: 0.05
                  fraction: 1/20
                  value: 14
                  outcome: failure
                - probability: 0.05
                  fraction: 1/20
                  value: 15
                  outcome: tie
                - probability: 0.05
                  fraction: 1/20
                  value: 16
                  outcome: success
                - probability: 0.05
                  fraction: 1/20
                  value: 17
                  outcome: success
                - probability: 0.05
                  fraction: 1/20
                  value: 18
                  outcome: success
                - probability: 0.05
                  fraction: 1/20
                  value: 19
                  outcome: success
                - probability: 0.05
                  fraction: 1/20
                  value: 20
                  outcome: success
                - probability: 0.05
                  fraction: 1/20
                  value: 21
                  outcome: success
                - probability: 0.05
                  fraction: 1/20
                  value: 22
                  outcome: success
                - probability: 0.05
                  fraction: 1/20
                  value: 23
                  outcome: success
                - probability: 0.05
                  fraction: 1/20
                  value: 24
                  outcome: success
        '400':
          description: The body is not JSON. `detail` says where the mistake is.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                title: Bad Request
                status: 400
                detail: 'The body cannot be read as JSON: Expecting value at line 1, column 1. Send a
                  JSON object, such as {"hero": {"name": "Ana", "level": 5, "scores": {"strength": 16,
                  "dexterity": 13, "constitution": 12, "intelligence": 10, "wisdom": 9, "charisma": 8},
                  "skills": {"climb": "trained", "sneak": "expert"}, "saves": {"dexterity": "familiar"},
                  "known": ["Reed boat"], "skill_attributes": {"sneak": "dexterity"}}, "skill": "climb",
                  "attribute": "strength", "modifiers": [{"value": -1, "label": "slick rock"}], "dc":
                  15}'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
        default:
          $ref: '#/components/responses/Error'
  /fdb/command:
    post:
      operationId: rollFdbCommand
      tags:
      - The Fire Down Below
      summary: Roll a chat line
      description: Any of `+3`, `dc 15`, `adv`, `dis`, `luck` and `# a label`; with a hero, also `str`,
        `save dex`, `climb str` and a `"subject"`. A leading `!fdb` is skipped. A GM's DC, modifiers,
        advantage and disadvantage can be sent beside the line. The response is the same as for the check.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FdbCommandRequest'
            example:
              command: '!fdb climb str -1 dc 15 # The tower'
              hero:
                name: Ana
                level: 5
                scores:
                  strength: 16
                  dexterity: 13
                  constitution: 12
                  intelligence: 10
                  wisdom: 9
                  charisma: 8
                skills:
                  climb: trained
                  sneak: expert
                saves:
                  dexterity: familiar
                known:
                - Reed boat
                skill_attributes:
                  sneak: dexterity
              seed: '42'
      responses:
        '200':
          description: A resolved The Fire Down Below check.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FdbCheck'
              example:
                name: Ana
                kind: skill
                skill: climb
                attribute: strength
                rank: trained
                subject: null
                mode: normal
                bonus: 4
                breakdown:
                - source: attribute
                  label: strength
                  value: 2
                - source: proficiency
                  label: proficiency
                  value: 3
                - source: situation
                  label: situation
                  value: -1
                result: 16
                natural: 12
                boosts: 0
                dice:
                - sides: 20
                  value: 12
                  kept: true
                summary: 'The tower: Success. Ana''s climb check rolled 12 + 2 strength + 3 proficiency
                  - 1 situation = 16, over DC 15.'
                seed: '42'
                label: The tower
                outcome: success
                dc: 15
                margin: 1
        '400':
          description: The body is not JSON. `detail` says where the mistake is.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                title: Bad Request
                status: 400
                detail: 'The body cannot be read as JSON: Expecting value at line 1, column 1. Send a
                  JSON object, such as {"command": "!fdb climb str -1 dc 15 # The tower", "hero": {"name":
                  "Ana", "level": 5, "scores": {"strength": 16, "dexterity": 13, "constitution": 12, "intelligence":
                  10, "wisdom": 9, "charisma": 8}, "skills": {"climb": "trained", "sneak": "expert"},
                  "saves": {"dexterity": "familiar"}, "known": ["Reed boat"], "skill_attributes": {"sneak":
                  "dexterity"}}}'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
        default:
          $ref: '#/components/responses/Error'
  /fdb/command/odds:
    post:
      operationId: getFdbCommandOdds
      tags:
      - The Fire Down Below
      summary: Get the odds of a chat line
      description: Takes the body of `/fdb/command` and gives exact odds. Nothing is rolled, so `seed`
        changes nothing, and `faces` count as already rolled.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FdbCommandRequest'
            example:
              command: '!fdb climb str -1 dc 15 # The tower'
              hero:
                name: Ana
                level: 5
                scores:
                  strength: 16
                  dexterity: 13
                  constitution: 12
                  intelligence: 10
                  wisdom: 9
                  charisma: 8
                skills:
                  climb: trained
                  sneak: expert
                saves:
                  dexterity: familiar
                known:
                - Reed boat
                skill_attributes:
                  sneak: dexterity
      responses:
        '200':
          description: The exact odds of a The Fire Down Below check.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FdbCheckOdds'
              example:
                name: Ana
                kind: skill
                skill: climb
                attribute: strength
                rank: trained
                subject: null
                mode: normal
                bonus: 4
                breakdown:
                - source: attribute
                  label: strength
                  value: 2
                - source: proficiency
                  label: proficiency
                  value: 3
                - source: situation
                  label: situation
                  value: -1
                boosts:
                - probability: 1.0
                  fraction: 1/1
                  value: 0
                mean: 14.5
                summary: 'The tower: Ana''s climb check at +4 against DC 15: 45% success, 5% tie, 50%
                  failure.'
                label: The tower
                dc: 15
                outcomes:
                  success:
                    probability: 0.45
                    fraction: 9/20
                  tie:
                    probability: 0.05
                    fraction: 1/20
                  failure:
                    probability: 0.5
                    fraction: 1/2
                distribution:
                - probability: 0.05
                  fraction: 1/20
                  value: 5
                  outcome: failure
                - probability: 0.05
                  fraction: 1/20
                  value: 6
                  outcome: failure
                - probability: 0.05
                  fraction: 1/20
                  value: 7
                  outcome: failure
                - probability: 0.05
                  fraction: 1/20
                  value: 8
                  outcome: failure
                - probability: 0.05
                  fraction: 1/20
                  value: 9
                  outcome: failure
                - probability: 0.05
                  fraction: 1/20
                  value: 10
                  outcome: failure
                - probability: 0.05
                  fraction: 1/20
                  value: 11
                  outcome: failure
                - probability: 0.05
                  fraction: 1/20
                  value: 12
                  outcome: failure
                - probability: 0.05
                  fraction: 1/20
                  value: 13
                  outcome: failure
                - probability: 0.05
                  fraction: 1/20
                  value: 14
                  outcome: failure
                - probability: 0.05
                  fraction: 1/20
                  value: 15
                  outcome: tie
                - probability: 0.05
                  fraction: 1/20
                  value: 16
                  outcome: success
                - probability: 0.05
                  fraction: 1/20
                  value: 17
                  outcome: success
                - probability: 0.05
                  fraction: 1/20
                  value: 18
                  outcome: success
                - probability: 0.05
                  fraction: 1/20
                  value: 19
                  outcome: success
                - probability: 0.05
                  fraction: 1/20
                  value: 20
                  outcome: success
                - probability: 0.05
                  fraction: 1/20
                  value: 21
                  outcome: success
                - probability: 0.05
                  fraction: 1/20
                  value: 22
                  outcome: success
                - probability: 0.05
                  fraction: 1/20
                  value: 23
                  outcome: success
                - probability: 0.05
                  fraction: 1/20
                  value: 24
                  outcome: success
        '400':
          description: The body is not JSON. `detail` says where the mistake is.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                title: Bad Request
                status: 400
                detail: 'The body cannot be read as JSON: Expecting value at line 1, column 1. Send a
                  JSON object, such as {"command": "!fdb climb str -1 dc 15 # The tower", "hero": {"name":
                  "Ana", "level": 5, "scores": {"strength": 16, "dexterity": 13, "constitution": 12, "intelligence":
                  10, "wisdom": 9, "charisma": 8}, "skills": {"climb": "trained", "sneak": "expert"},
                  "saves": {"dexterity": "familiar"}, "known": ["Reed boat"], "skill_attributes": {"sneak":
                  "dexterity"}}}'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
        default:
          $ref: '#/components/responses/Error'
  /fdb/opposed:
    post:
      operationId: rollFdbOpposed
      tags:
      - The Fire Down Below
      summary: Roll an opposed check
      description: Each participant is compared with the best result on any other side.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FdbOpposedRequest'
            example:
              participants:
              - name: Thief
                kind: skill
                skill: sneak
                score: 15
                rank: familiar
              - name: Guard
                side: watch
                modifier: 1
              - name: Hound
                side: watch
                advantage: 1
              seed: '42'
      responses:
        '200':
          description: A resolved opposed check.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FdbOpposed'
              example:
                summary: Thief (18) wins against Guard (9) and Hound (8).
                seed: '42'
                label: null
                winners:
                - 0
                participants:
                - name: Thief
                  kind: skill
                  skill: sneak
                  attribute: null
                  rank: familiar
                  subject: null
                  mode: normal
                  bonus: 1
                  breakdown:
                  - source: attribute
                    label: attribute
                    value: 1
                  result: 18
                  natural: 17
                  boosts: 0
                  dice:
                  - sides: 20
                    value: 17
                    kept: true
                  seed: 8802ffd6209feec70eaed2550ebd7762
                  outcome: win
                  margin: 9
                  label: null
                  side: null
                - name: Guard
                  kind: plain
                  skill: null
                  attribute: null
                  rank: null
                  subject: null
                  mode: normal
                  bonus: 1
                  breakdown:
                  - source: situation
                    label: situation
                    value: 1
                  result: 9
                  natural: 8
                  boosts: 0
                  dice:
                  - sides: 20
                    value: 8
                    kept: true
                  seed: e711e0644e5208b7e2007493dcf9e4d8
                  outcome: loss
                  margin: -9
                  label: null
                  side: watch
                - name: Hound
                  kind: plain
                  skill: null
                  attribute: null
                  rank: null
                  subject: null
                  mode: advantage
                  bonus: 0
                  breakdown: []
                  result: 8
                  natural: 8
                  boosts: 0
                  dice:
                  - sides: 20
                    value: 8
                    kept: true
                  - sides: 20
                    value: 3
                    kept: false
                  seed: 410221b36bf43430d1bf6eb8fff78db7
                  outcome: loss
                  margin: -10
                  label: null
                  side: watch
        '400':
          description: The body is not JSON. `detail` says where the mistake is.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                title: Bad Request
                status: 400
                detail: 'The body cannot be read as JSON: Expecting value at line 1, column 1. Send a
                  JSON object, such as {"participants": [{"name": "Thief", "kind": "skill", "skill": "sneak",
                  "score": 15, "rank": "familiar"}, {"name": "Guard", "side": "watch", "modifier": 1},
                  {"name": "Hound", "side": "watch", "advantage": 1}]}'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
        default:
          $ref: '#/components/responses/Error'
  /fdb/opposed/odds:
    post:
      operationId: getFdbOpposedOdds
      tags:
      - The Fire Down Below
      summary: Get the odds of an opposed check
      description: Takes the body of `/fdb/opposed` and gives exact odds. Nothing is rolled, so `seed`
        changes nothing, and `faces` count as already rolled.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FdbOpposedRequest'
            example:
              participants:
              - name: Thief
                kind: skill
                skill: sneak
                score: 15
                rank: familiar
              - name: Guard
                side: watch
                modifier: 1
              - name: Hound
                side: watch
                advantage: 1
      responses:
        '200':
          description: The exact odds of an opposed check.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FdbOpposedOdds'
              example:
                summary: 'Chances to win: Side watch (69.23%) and Thief (25.77%). For each participant:
                  Hound (59.14%), Guard (47.5%) and Thief (25.77%).'
                label: null
                participants:
                - name: Thief
                  kind: skill
                  skill: sneak
                  attribute: null
                  rank: familiar
                  subject: null
                  mode: normal
                  bonus: 1
                  breakdown:
                  - source: attribute
                    label: attribute
                    value: 1
                  boosts:
                  - probability: 0.9759375
                    fraction: 3123/3200
                    value: 0
                  - probability: 0.0240625
                    fraction: 77/3200
                    value: 1
                  mean: 11.5
                  label: null
                  side: null
                  outcomes:
                    win:
                      probability: 0.2576875
                      fraction: 4123/16000
                    tie:
                      probability: 0.05
                      fraction: 1/20
                    loss:
                      probability: 0.6923125
                      fraction: 11077/16000
                - name: Guard
                  kind: plain
                  skill: null
                  attribute: null
                  rank: null
                  subject: null
                  mode: normal
                  bonus: 1
                  breakdown:
                  - source: situation
                    label: situation
                    value: 1
                  boosts:
                  - probability: 0.8625
                    fraction: 69/80
                    value: 0
                  - probability: 0.1375
                    fraction: 11/80
                    value: 1
                  mean: 11.5
                  label: null
                  side: watch
                  outcomes:
                    win:
                      probability: 0.475
                      fraction: 19/40
                    tie:
                      probability: 0.05
                      fraction: 1/20
                    loss:
                      probability: 0.475
                      fraction: 19/40
                - name: Hound
                  kind: plain
                  skill: null
                  attribute: null
                  rank: null
                  subject: null
                  mode: advantage
                  bonus: 0
                  breakdown: []
                  boosts:
                  - probability: 0.810625
                    fraction: 1297/1600
                    value: 0
                  - probability: 0.189375
                    fraction: 303/1600
                    value: 1
                  mean: 13.825
                  label: null
                  side: watch
                  outcomes:
                    win:
                      probability: 0.591375
                      fraction: 4731/8000
                    tie:
                      probability: 0.049875
                      fraction: 399/8000
                    loss:
                      probability: 0.35875
                      fraction: 287/800
                sides:
                - side: null
                  participants:
                  - 0
                  all_win:
                    probability: 0.2576875
                    fraction: 4123/16000
                  any_win:
                    probability: 0.2576875
                    fraction: 4123/16000
                  none_lose:
                    probability: 0.3076875
                    fraction: 4923/16000
                - side: watch
                  participants:
                  - 1
                  - 2
                  all_win:
                    probability: 0.3740625
                    fraction: 1197/3200
                  any_win:
                    probability: 0.6923125
                    fraction: 11077/16000
                  none_lose:
                    probability: 0.4239375
                    fraction: 6783/16000
        '400':
          description: The body is not JSON. `detail` says where the mistake is.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                title: Bad Request
                status: 400
                detail: 'The body cannot be read as JSON: Expecting value at line 1, column 1. Send a
                  JSON object, such as {"participants": [{"name": "Thief", "kind": "skill", "skill": "sneak",
                  "score": 15, "rank": "familiar"}, {"name": "Guard", "side": "watch", "modifier": 1},
                  {"name": "Hound", "side": "watch", "advantage": 1}]}'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
        default:
          $ref: '#/components/responses/Error'
  /fdb/party:
    post:
      operationId: rollFdbParty
      tags:
      - The Fire Down Below
      summary: Roll a party's check
      description: Each participant is compared with the same DC, and gets its own outcome.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FdbPartyRequest'
            example:
              dc: 12
              participants:
              - hero:
                  name: Ana
                  level: 5
                  scores:
                    strength: 16
                    dexterity: 13
                    constitution: 12
                    intelligence: 10
                    wisdom: 9
                    charisma: 8
                  skills:
                    climb: trained
                    sneak: expert
                  saves:
                    dexterity: familiar
                  known:
                  - Reed boat
                  skill_attributes:
                    sneak: dexterity
                skill: sneak
                attribute: dexterity
              - name: Mule
                command: '-1'
              seed: '42'
      responses:
        '200':
          description: A party's checks against one DC.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FdbParty'
              example:
                summary: '1 of 2 over DC 12: Ana (23, 1 boost) succeeds; Mule (7) fails.'
                seed: '42'
                label: null
                dc: 12
                successes:
                - 0
                ties: []
                failures:
                - 1
                participants:
                - name: Ana
                  kind: skill
                  skill: sneak
                  attribute: dexterity
                  rank: expert
                  subject: null
                  mode: normal
                  bonus: 6
                  breakdown:
                  - source: attribute
                    label: dexterity
                    value: 1
                  - source: proficiency
                    label: proficiency
                    value: 3
                  - source: expertise
                    label: expertise
                    value: 2
                  result: 23
                  natural: 17
                  boosts: 1
                  dice:
                  - sides: 20
                    value: 17
                    kept: true
                  seed: 8802ffd6209feec70eaed2550ebd7762
                  outcome: success
                  margin: 11
                  label: null
                - name: Mule
                  kind: plain
                  skill: null
                  attribute: null
                  rank: null
                  subject: null
                  mode: normal
                  bonus: -1
                  breakdown:
                  - source: situation
                    label: situation
                    value: -1
                  result: 7
                  natural: 8
                  boosts: 0
                  dice:
                  - sides: 20
                    value: 8
                    kept: true
                  seed: e711e0644e5208b7e2007493dcf9e4d8
                  outcome: failure
                  margin: -5
                  label: null
        '400':
          description: The body is not JSON. `detail` says where the mistake is.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                title: Bad Request
                status: 400
                detail: 'The body cannot be read as JSON: Expecting value at line 1, column 1. Send a
                  JSON object, such as {"dc": 12, "participants": [{"hero": {"name": "Ana", "level": 5,
                  "scores": {"strength": 16, "dexterity": 13, "constitution": 12, "intelligence": 10,
                  "wisdom": 9, "charisma": 8}, "skills": {"climb": "trained", "sneak": "expert"}, "saves":
                  {"dexterity": "familiar"}, "known": ["Reed boat"], "skill_attributes": {"sneak": "dexterity"}},
                  "skill": "sneak", "attribute": "dexterity"}, {"name": "Mule", "command": "-1"}]}'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
        default:
          $ref: '#/components/responses/Error'
  /fdb/party/odds:
    post:
      operationId: getFdbPartyOdds
      tags:
      - The Fire Down Below
      summary: Get the odds of a party's check
      description: Takes the body of `/fdb/party` and gives exact odds. Nothing is rolled, so `seed` changes
        nothing, and `faces` count as already rolled.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FdbPartyRequest'
            example:
              dc: 12
              participants:
              - hero:
                  name: Ana
                  level: 5
                  scores:
                    strength: 16
                    dexterity: 13
                    constitution: 12
                    intelligence: 10
                    wisdom: 9
                    charisma: 8
                  skills:
                    climb: trained
                    sneak: expert
                  saves:
                    dexterity: familiar
                  known:
                  - Reed boat
                  skill_attributes:
                    sneak: dexterity
                skill: sneak
                attribute: dexterity
              - name: Mule
                command: '-1'
      responses:
        '200':
          description: The exact odds of a party against one DC.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FdbPartyOdds'
              example:
                summary: 'Chances to beat DC 12: Ana (70%) and Mule (35%). All succeed: 24.5%. At least
                  one succeeds: 80.5%.'
                label: null
                dc: 12
                participants:
                - name: Ana
                  kind: skill
                  skill: sneak
                  attribute: dexterity
                  rank: expert
                  subject: null
                  mode: normal
                  bonus: 6
                  breakdown:
                  - source: attribute
                    label: dexterity
                    value: 1
                  - source: proficiency
                    label: proficiency
                    value: 3
                  - source: expertise
                    label: expertise
                    value: 2
                  boosts:
                  - probability: 0.75
                    fraction: 3/4
                    value: 0
                  - probability: 0.25
                    fraction: 1/4
                    value: 1
                  mean: 16.5
                  label: null
                  outcomes:
                    success:
                      probability: 0.7
                      fraction: 7/10
                    tie:
                      probability: 0.05
                      fraction: 1/20
                    failure:
                      probability: 0.25
                      fraction: 1/4
                - name: Mule
                  kind: plain
                  skill: null
                  attribute: null
                  rank: null
                  subject: null
                  mode: normal
                  bonus: -1
                  breakdown:
                  - source: situation
                    label: situation
                    value: -1
                  boosts:
                  - probability: 1.0
                    fraction: 1/1
                    value: 0
                  mean: 9.5
                  label: null
                  outcomes:
                    success:
                      probability: 0.35
                      fraction: 7/20
                    tie:
                      probability: 0.05
                      fraction: 1/20
                    failure:
                      probability: 0.6
                      fraction: 3/5
                all_succeed:
                  probability: 0.245
                  fraction: 49/200
                any_succeed:
                  probability: 0.805
                  fraction: 161/200
                none_fail:
                  probability: 0.3
                  fraction: 3/10
                successes:
                - probability: 0.195
                  fraction: 39/200
                  value: 0
                - probability: 0.56
                  fraction: 14/25
                  value: 1
                - probability: 0.245
                  fraction: 49/200
                  value: 2
        '400':
          description: The body is not JSON. `detail` says where the mistake is.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                title: Bad Request
                status: 400
                detail: 'The body cannot be read as JSON: Expecting value at line 1, column 1. Send a
                  JSON object, such as {"dc": 12, "participants": [{"hero": {"name": "Ana", "level": 5,
                  "scores": {"strength": 16, "dexterity": 13, "constitution": 12, "intelligence": 10,
                  "wisdom": 9, "charisma": 8}, "skills": {"climb": "trained", "sneak": "expert"}, "saves":
                  {"dexterity": "familiar"}, "known": ["Reed boat"], "skill_attributes": {"sneak": "dexterity"}},
                  "skill": "sneak", "attribute": "dexterity"}, {"name": "Mule", "command": "-1"}]}'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
        default:
          $ref: '#/components/responses/Error'
  /fdb/sheet:
    post:
      operationId: getFdbHeroSheet
      tags:
      - The Fire Down Below
      summary: Get a hero's whole sheet
      description: The bonus and the chance of every attribute, save and skill. Nothing is rolled.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FdbSheetRequest'
            example:
              hero:
                name: Ana
                level: 5
                scores:
                  strength: 16
                  dexterity: 13
                  constitution: 12
                  intelligence: 10
                  wisdom: 9
                  charisma: 8
                skills:
                  climb: trained
                  sneak: expert
                saves:
                  dexterity: familiar
                known:
                - Reed boat
                skill_attributes:
                  sneak: dexterity
              dc: 15
      responses:
        '200':
          description: Everything that a character screen shows.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FdbHeroSheet'
              example:
                label: null
                name: Ana
                level: 5
                proficiency_bonus: 3
                dc: 15
                mode: normal
                attributes:
                  strength:
                    score: 16
                    modifier: 2
                    bonus: 2
                    success: 0.35
                  dexterity:
                    score: 13
                    modifier: 1
                    bonus: 1
                    success: 0.3
                  constitution:
                    score: 12
                    modifier: 0
                    bonus: 0
                    success: 0.25
                  intelligence:
                    score: 10
                    modifier: 0
                    bonus: 0
                    success: 0.25
                  wisdom:
                    score: 9
                    modifier: 0
                    bonus: 0
                    success: 0.25
                  charisma:
                    score: 8
                    modifier: -1
                    bonus: -1
                    success: 0.2
                saves:
                  strength:
                    rank: unfamiliar
                    bonus: 0
                    success: 0.25
                  dexterity:
                    rank: familiar
                    bonus: 1
                    success: 0.3
                  constitution:
                    rank: unfamiliar
                    bonus: 0
                    success: 0.25
                  intelligence:
                    rank: unfamiliar
                    bonus: 0
                    success: 0.25
                  wisdom:
                    rank: unfamiliar
                    bonus: 0
                    success: 0.25
                  charisma:
                    rank: unfamiliar
                    bonus: -1
                    success: 0.2
                skills:
                  climb:
                    rank: trained
                    usual_attribute: null
                    attributes:
                      strength:
                        bonus: 5
                        success: 0.5
                      dexterity:
                        bonus: 4
                        success: 0.45
                      constitution:
                        bonus: 3
                        success: 0.4
                      intelligence:
                        bonus: 3
                        success: 0.4
                      wisdom:
                        bonus: 3
                        success: 0.4
                      charisma:
                        bonus: 2
                        success: 0.35
                  parkour:
                    rank: unfamiliar
                    usual_attribute: null
                    attributes:
                      strength:
                        bonus: 0
                        success: 0.25
                      dexterity:
                        bonus: 0
                        success: 0.25
                      constitution:
                        bonus: 0
                        success: 0.25
                      intelligence:
                        bonus: 0
                        success: 0.25
                      wisdom:
                        bonus: 0
                        success: 0.25
                      charisma:
                        bonus: -1
                        success: 0.2
                  sneak:
                    rank: expert
                    usual_attribute: dexterity
                    attributes:
                      strength:
                        bonus: 7
                        success: 0.6
                      dexterity:
                        bonus: 6
                        success: 0.55
                      constitution:
                        bonus: 5
                        success: 0.5
                      intelligence:
                        bonus: 5
                        success: 0.5
                      wisdom:
                        bonus: 5
                        success: 0.5
                      charisma:
                        bonus: 5
                        success: 0.5
                  swim:
                    rank: unfamiliar
                    usual_attribute: null
                    attributes:
                      strength:
                        bonus: 0
                        success: 0.25
                      dexterity:
                        bonus: 0
                        success: 0.25
                      constitution:
                        bonus: 0
                        success: 0.25
                      intelligence:
                        bonus: 0
                        success: 0.25
                      wisdom:
                        bonus: 0
                        success: 0.25
                      charisma:
                        bonus: -1
                        success: 0.2
                  tinker:
                    rank: unfamiliar
                    usual_attribute: null
                    attributes:
                      strength:
                        bonus: 0
                        success: 0.25
                      dexterity:
                        bonus: 0
                        success: 0.25
                      constitution:
                        bonus: 0
                        success: 0.25
                      intelligence:
                        bonus: 0
                        success: 0.25
                      wisdom:
                        bonus: 0
                        success: 0.25
                      charisma:
                        bonus: -1
                        success: 0.2
                  wriggle:
                    rank: unfamiliar
                    usual_attribute: null
                    attributes:
                      strength:
                        bonus: 0
                        success: 0.25
                      dexterity:
                        bonus: 0
                        success: 0.25
                      constitution:
                        bonus: 0
                        success: 0.25
                      intelligence:
                        bonus: 0
                        success: 0.25
                      wisdom:
                        bonus: 0
                        success: 0.25
                      charisma:
                        bonus: -1
                        success: 0.2
                  create:
                    rank: unfamiliar
                    usual_attribute: null
                    attributes:
                      strength:
                        bonus: 0
                        success: 0.25
                      dexterity:
                        bonus: 0
                        success: 0.25
                      constitution:
                        bonus: 0
                        success: 0.25
                      intelligence:
                        bonus: 0
                        success: 0.25
                      wisdom:
                        bonus: 0
                        success: 0.25
                      charisma:
                        bonus: -1
                        success: 0.2
                  emote:
                    rank: unfamiliar
                    usual_attribute: null
                    attributes:
                      strength:
                        bonus: 0
                        success: 0.25
                      dexterity:
                        bonus: 0
                        success: 0.25
                      constitution:
                        bonus: 0
                        success: 0.25
                      intelligence:
                        bonus: 0
                        success: 0.25
                      wisdom:
                        bonus: 0
                        success: 0.25
                      charisma:
                        bonus: -1
                        success: 0.2
                  inspect:
                    rank: unfamiliar
                    usual_attribute: null
                    attributes:
                      strength:
                        bonus: 0
                        success: 0.25
                      dexterity:
                        bonus: 0
                        success: 0.25
                      constitution:
                        bonus: 0
                        success: 0.25
                      intelligence:
                        bonus: 0
                        success: 0.25
                      wisdom:
                        bonus: 0
                        success: 0.25
                      charisma:
                        bonus: -1
                        success: 0.2
                  recall:
                    rank: unfamiliar
                    usual_attribute: null
                    attributes:
                      strength:
                        bonus: 0
                        success: 0.25
                      dexterity:
                        bonus: 0
                        success: 0.25
                      constitution:
                        bonus: 0
                        success: 0.25
                      intelligence:
                        bonus: 0
                        success: 0.25
                      wisdom:
                        bonus: 0
                        success: 0.25
                      charisma:
                        bonus: -1
                        success: 0.2
                  scavenge:
                    rank: unfamiliar
                    usual_attribute: null
                    attributes:
                      strength:
                        bonus: 0
                        success: 0.25
                      dexterity:
                        bonus: 0
                        success: 0.25
                      constitution:
                        bonus: 0
                        success: 0.25
                      intelligence:
                        bonus: 0
                        success: 0.25
                      wisdom:
                        bonus: 0
                        success: 0.25
                      charisma:
                        bonus: -1
                        success: 0.2
                  tend:
                    rank: unfamiliar
                    usual_attribute: null
                    attributes:
                      strength:
                        bonus: 0
                        success: 0.25
                      dexterity:
                        bonus: 0
                        success: 0.25
                      constitution:
                        bonus: 0
                        success: 0.25
                      intelligence:
                        bonus: 0
                        success: 0.25
                      wisdom:
                        bonus: 0
                        success: 0.25
                      charisma:
                        bonus: -1
                        success: 0.2
                  spear:
                    rank: unfamiliar
                    usual_attribute: null
                    attributes:
                      strength:
                        bonus: 0
                        success: 0.25
                      dexterity:
                        bonus: 0
                        success: 0.25
                      constitution:
                        bonus: 0
                        success: 0.25
                      intelligence:
                        bonus: 0
                        success: 0.25
                      wisdom:
                        bonus: 0
                        success: 0.25
                      charisma:
                        bonus: -1
                        success: 0.2
                  club:
                    rank: unfamiliar
                    usual_attribute: null
                    attributes:
                      strength:
                        bonus: 0
                        success: 0.25
                      dexterity:
                        bonus: 0
                        success: 0.25
                      constitution:
                        bonus: 0
                        success: 0.25
                      intelligence:
                        bonus: 0
                        success: 0.25
                      wisdom:
                        bonus: 0
                        success: 0.25
                      charisma:
                        bonus: -1
                        success: 0.2
                  dagger:
                    rank: unfamiliar
                    usual_attribute: null
                    attributes:
                      strength:
                        bonus: 0
                        success: 0.25
                      dexterity:
                        bonus: 0
                        success: 0.25
                      constitution:
                        bonus: 0
                        success: 0.25
                      intelligence:
                        bonus: 0
                        success: 0.25
                      wisdom:
                        bonus: 0
                        success: 0.25
                      charisma:
                        bonus: -1
                        success: 0.2
                  striking:
                    rank: unfamiliar
                    usual_attribute: null
                    attributes:
                      strength:
                        bonus: 0
                        success: 0.25
                      dexterity:
                        bonus: 0
                        success: 0.25
                      constitution:
                        bonus: 0
                        success: 0.25
                      intelligence:
                        bonus: 0
                        success: 0.25
                      wisdom:
                        bonus: 0
                        success: 0.25
                      charisma:
                        bonus: -1
                        success: 0.2
                  grappling:
                    rank: unfamiliar
                    usual_attribute: null
                    attributes:
                      strength:
                        bonus: 0
                        success: 0.25
                      dexterity:
                        bonus: 0
                        success: 0.25
                      constitution:
                        bonus: 0
                        success: 0.25
                      intelligence:
                        bonus: 0
                        success: 0.25
                      wisdom:
                        bonus: 0
                        success: 0.25
                      charisma:
                        bonus: -1
                        success: 0.2
                  evading:
                    rank: unfamiliar
                    usual_attribute: null
                    attributes:
                      strength:
                        bonus: 0
                        success: 0.25
                      dexterity:
                        bonus: 0
                        success: 0.25
                      constitution:
                        bonus: 0
                        success: 0.25
                      intelligence:
                        bonus: 0
                        success: 0.25
                      wisdom:
                        bonus: 0
                        success: 0.25
                      charisma:
                        bonus: -1
                        success: 0.2
                  sight:
                    rank: unfamiliar
                    usual_attribute: null
                    attributes:
                      strength:
                        bonus: 0
                        success: 0.25
                      dexterity:
                        bonus: 0
                        success: 0.25
                      constitution:
                        bonus: 0
                        success: 0.25
                      intelligence:
                        bonus: 0
                        success: 0.25
                      wisdom:
                        bonus: 0
                        success: 0.25
                      charisma:
                        bonus: -1
                        success: 0.2
                  sound:
                    rank: unfamiliar
                    usual_attribute: null
                    attributes:
                      strength:
                        bonus: 0
                        success: 0.25
                      dexterity:
                        bonus: 0
                        success: 0.25
                      constitution:
                        bonus: 0
                        success: 0.25
                      intelligence:
                        bonus: 0
                        success: 0.25
                      wisdom:
                        bonus: 0
                        success: 0.25
                      charisma:
                        bonus: -1
                        success: 0.2
                  scent:
                    rank: unfamiliar
                    usual_attribute: null
                    attributes:
                      strength:
                        bonus: 0
                        success: 0.25
                      dexterity:
                        bonus: 0
                        success: 0.25
                      constitution:
                        bonus: 0
                        success: 0.25
                      intelligence:
                        bonus: 0
                        success: 0.25
                      wisdom:
                        bonus: 0
                        success: 0.25
                      charisma:
                        bonus: -1
                        success: 0.2
                  space:
                    rank: unfamiliar
                    usual_attribute: null
                    attributes:
                      strength:
                        bonus: 0
                        success: 0.25
                      dexterity:
                        bonus: 0
                        success: 0.25
                      constitution:
                        bonus: 0
                        success: 0.25
                      intelligence:
                        bonus: 0
                        success: 0.25
                      wisdom:
                        bonus: 0
                        success: 0.25
                      charisma:
                        bonus: -1
                        success: 0.2
                  social:
                    rank: unfamiliar
                    usual_attribute: null
                    attributes:
                      strength:
                        bonus: 0
                        success: 0.25
                      dexterity:
                        bonus: 0
                        success: 0.25
                      constitution:
                        bonus: 0
                        success: 0.25
                      intelligence:
                        bonus: 0
                        success: 0.25
                      wisdom:
                        bonus: 0
                        success: 0.25
                      charisma:
                        bonus: -1
                        success: 0.2
                  sixth:
                    rank: unfamiliar
                    usual_attribute: null
                    attributes:
                      strength:
                        bonus: 0
                        success: 0.25
                      dexterity:
                        bonus: 0
                        success: 0.25
                      constitution:
                        bonus: 0
                        success: 0.25
                      intelligence:
                        bonus: 0
                        success: 0.25
                      wisdom:
                        bonus: 0
                        success: 0.25
                      charisma:
                        bonus: -1
                        success: 0.2
        '400':
          description: The body is not JSON. `detail` says where the mistake is.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                title: Bad Request
                status: 400
                detail: 'The body cannot be read as JSON: Expecting value at line 1, column 1. Send a
                  JSON object, such as {"hero": {"name": "Ana", "level": 5, "scores": {"strength": 16,
                  "dexterity": 13, "constitution": 12, "intelligence": 10, "wisdom": 9, "charisma": 8},
                  "skills": {"climb": "trained", "sneak": "expert"}, "saves": {"dexterity": "familiar"},
                  "known": ["Reed boat"], "skill_attributes": {"sneak": "dexterity"}}, "dc": 15}'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
        default:
          $ref: '#/components/responses/Error'
  /fdb/attributes:
    post:
      operationId: rollFdbAttributes
      tags:
      - The Fire Down Below
      summary: Roll a new hero's attributes
      description: Rolls 3d6 seven times. Send the seed back with `assign` to check an assignment.
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FdbAttributesRequest'
            example:
              seed: '42'
              assign:
                strength: 13
                dexterity: 13
                constitution: 12
                intelligence: 10
                wisdom: 9
                charisma: 8
      responses:
        '200':
          description: A new hero's rolls.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FdbAttributes'
              example:
                summary: Rolled 9, 12, 13, 7, 8, 10 and 13. Strength 13 (+1), Dexterity 13 (+1), Constitution
                  12 (+0), Intelligence 10 (+0), Wisdom 9 (+0), Charisma 8 (-1); 7 is set aside.
                seed: '42'
                label: null
                rolls:
                - score: 9
                  modifier: 0
                  dice:
                  - sides: 6
                    value: 4
                    kept: true
                  - sides: 6
                    value: 1
                    kept: true
                  - sides: 6
                    value: 4
                    kept: true
                - score: 12
                  modifier: 0
                  dice:
                  - sides: 6
                    value: 1
                    kept: true
                  - sides: 6
                    value: 5
                    kept: true
                  - sides: 6
                    value: 6
                    kept: true
                - score: 13
                  modifier: 1
                  dice:
                  - sides: 6
                    value: 6
                    kept: true
                  - sides: 6
                    value: 4
                    kept: true
                  - sides: 6
                    value: 3
                    kept: true
                - score: 7
                  modifier: -1
                  dice:
                  - sides: 6
                    value: 2
                    kept: true
                  - sides: 6
                    value: 3
                    kept: true
                  - sides: 6
                    value: 2
                    kept: true
                - score: 8
                  modifier: -1
                  dice:
                  - sides: 6
                    value: 4
                    kept: true
                  - sides: 6
                    value: 3
                    kept: true
                  - sides: 6
                    value: 1
                    kept: true
                - score: 10
                  modifier: 0
                  dice:
                  - sides: 6
                    value: 6
                    kept: true
                  - sides: 6
                    value: 1
                    kept: true
                  - sides: 6
                    value: 3
                    kept: true
                - score: 13
                  modifier: 1
                  dice:
                  - sides: 6
                    value: 3
                    kept: true
                  - sides: 6
                    value: 5
                    kept: true
                  - sides: 6
                    value: 5
                    kept: true
                attributes:
                  strength:
                    score: 13
                    modifier: 1
                  dexterity:
                    score: 13
                    modifier: 1
                  constitution:
                    score: 12
                    modifier: 0
                  intelligence:
                    score: 10
                    modifier: 0
                  wisdom:
                    score: 9
                    modifier: 0
                  charisma:
                    score: 8
                    modifier: -1
                set_aside:
                  score: 7
                  modifier: -1
                  dice:
                  - sides: 6
                    value: 2
                    kept: true
                  - sides: 6
                    value: 3
                    kept: true
                  - sides: 6
                    value: 2
                    kept: true
        '400':
          description: The body is not JSON. `detail` says where the mistake is.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                title: Bad Request
                status: 400
                detail: 'The body cannot be read as JSON: Expecting value at line 1, column 1. Send a
                  JSON object, such as {"assign": {"strength": 13, "dexterity": 13, "constitution": 12,
                  "intelligence": 10, "wisdom": 9, "charisma": 8}}'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
        default:
          $ref: '#/components/responses/Error'
  /fdb/proficiency/{level}:
    get:
      operationId: getFdbProficiency
      tags:
      - The Fire Down Below
      summary: Look up a level's proficiency bonus
      description: Trained and expert saves and skills add it.
      parameters:
      - name: level
        in: path
        description: A hero's level.
        schema:
          type: integer
          description: A hero's level.
          minimum: 1
          maximum: 1000
        example: 5
        required: true
      responses:
        '200':
          description: A level and its proficiency bonus.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FdbProficiency'
              example:
                level: 5
                proficiency_bonus: 3
        '404':
          description: The value in the path is empty, or it holds a slash.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                title: Not Found
                status: 404
                detail: Nothing is at "/fdb/proficiency/". The endpoints are listed at /docs.
        '422':
          description: The request is not valid. `errors` says what to send instead.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ValidationProblem'
              example:
                title: Unprocessable Content
                status: 422
                detail: '/level: Send a whole number from 1 to 1000, not "five".'
                errors:
                - pointer: /level
                  code: invalid
                  detail: Send a whole number from 1 to 1000, not "five".
                  reason: not_whole_number
                  params:
                    min: '1'
                    max: '1000'
                    value: '"five"'
        default:
          $ref: '#/components/responses/Error'
  /fdb/modifier/{score}:
    get:
      operationId: getFdbModifier
      tags:
      - The Fire Down Below
      summary: Look up a score's modifier
      description: Attribute checks add it. Saves and skills add it if their rank allows that.
      parameters:
      - name: score
        in: path
        description: An attribute's score.
        schema:
          type: integer
          description: An attribute's score.
          minimum: -1000
          maximum: 1000
        example: 16
        required: true
      responses:
        '200':
          description: An attribute score and its modifier.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FdbScore'
              example:
                score: 16
                modifier: 2
        '404':
          description: The value in the path is empty, or it holds a slash.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                title: Not Found
                status: 404
                detail: Nothing is at "/fdb/modifier/". The endpoints are listed at /docs.
        '422':
          description: The request is not valid. `errors` says what to send instead.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ValidationProblem'
              example:
                title: Unprocessable Content
                status: 422
                detail: '/score: Send a whole number from -1000 to 1000, not "five".'
                errors:
                - pointer: /score
                  code: invalid
                  detail: Send a whole number from -1000 to 1000, not "five".
                  reason: not_whole_number
                  params:
                    min: '-1000'
                    max: '1000'
                    value: '"five"'
        default:
          $ref: '#/components/responses/Error'
  /fdb/skills:
    get:
      operationId: listFdbSkills
      tags:
      - The Fire Down Below
      summary: List the skills
      description: 'No skill is tied to an attribute: the caller picks one for each check.'
      parameters: []
      responses:
        '200':
          description: Every skill.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FdbSkills'
              example:
                skills:
                - name: climb
                  group: athletic
                  description: Get up or down a wall, rope, tree or cliff.
                  needs_knowledge: false
                - name: parkour
                  group: athletic
                  description: 'Keep moving when the way is blocked: sprint, leap, tumble.'
                  needs_knowledge: false
                - name: sneak
                  group: athletic
                  description: Go unnoticed, and leave no trail.
                  needs_knowledge: false
                - name: swim
                  group: athletic
                  description: Get about, and get things done, in water or worse.
                  needs_knowledge: false
                - name: tinker
                  group: athletic
                  description: Do delicate or deceptive work with the fingers.
                  needs_knowledge: false
                - name: wriggle
                  group: athletic
                  description: Squeeze through a gap or slip out of restraints.
                  needs_knowledge: false
                - name: create
                  group: cerebral
                  description: Make or mend a kind of thing that the hero has studied.
                  needs_knowledge: true
                - name: emote
                  group: cerebral
                  description: Move an audience, win someone over, or beg a boon as a last resort.
                  needs_knowledge: false
                - name: inspect
                  group: cerebral
                  description: Work out a place, a thing or a predicament by looking closely.
                  needs_knowledge: false
                - name: recall
                  group: cerebral
                  description: Draw on a tongue, lore or boon-calling ritual that the hero has learned.
                  needs_knowledge: true
                - name: scavenge
                  group: cerebral
                  description: Live off the land, turning up supplies and somewhere to sleep.
                  needs_knowledge: false
                - name: tend
                  group: cerebral
                  description: Treat the hurt or sick, on the spot or over time.
                  needs_knowledge: false
                - name: spear
                  group: combat
                  description: Fight with a weapon roughly as long as its wielder is tall.
                  needs_knowledge: false
                - name: club
                  group: combat
                  description: Fight with an arm-length weapon.
                  needs_knowledge: false
                - name: dagger
                  group: combat
                  description: Fight with a hand-sized weapon.
                  needs_knowledge: false
                - name: striking
                  group: combat
                  description: Punch, kick and otherwise hit without a weapon.
                  needs_knowledge: false
                - name: grappling
                  group: combat
                  description: 'Wrestle: throw, pin or lock a foe.'
                  needs_knowledge: false
                - name: evading
                  group: combat
                  description: Stay out of a blow's way, or fake a foe out.
                  needs_knowledge: false
                - name: sight
                  group: sensory
                  description: Spot things, and tell by eye how big or far they are.
                  needs_knowledge: false
                - name: sound
                  group: sensory
                  description: Hear things, tell what they are, and steer by echoes.
                  needs_knowledge: false
                - name: scent
                  group: sensory
                  description: Pick up a smell or taste and place it.
                  needs_knowledge: false
                - name: space
                  group: sensory
                  description: Feel one's posture, bearings and depth, and what touches or shakes nearby.
                  needs_knowledge: false
                - name: social
                  group: sensory
                  description: Read what someone feels and means to do.
                  needs_knowledge: false
                - name: sixth
                  group: sensory
                  description: Feel the uncanny, and get a hunch of how a magic works.
                  needs_knowledge: false
        default:
          $ref: '#/components/responses/Error'
  /batch:
    post:
      operationId: runBatch
      tags:
      - Service
      summary: Send many requests at once
      description: Any mix of the other POSTs, under one seed. One bad item fails them all.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BatchRequest'
            example:
              seed: '42'
              requests:
              - path: /pte/check
                body:
                  success_rating: 12
                  critical_rating: 2
                  advantage: 1
              - path: /pte/check/odds
                body:
                  success_rating: 12
                  critical_rating: 2
                  advantage: 1
      responses:
        '200':
          description: The responses to a batch.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Batch'
              example:
                seed: '42'
                results:
                - path: /pte/check
                  body:
                    summary: 'Success. Rolled 5 (advantage: 17, 5), within Success Rating 12.'
                    seed: 8802ffd6209feec70eaed2550ebd7762
                    label: null
                    name: null
                    outcome: success
                    success: true
                    result: 5
                    natural: 5
                    bane: 0
                    success_rating: 12
                    critical_rating: 2
                    mode: advantage
                    dice:
                    - sides: 20
                      value: 17
                      kept: false
                    - sides: 20
                      value: 5
                      kept: true
                - path: /pte/check/odds
                  body:
                    summary: 'Odds with Success Rating 12: 84% success, including 19% critical success.
                      Critical failure is 0.25%.'
                    label: null
                    name: null
                    success_rating: 12
                    mode: advantage
                    success:
                      probability: 0.84
                      fraction: 21/25
                    outcomes:
                      critical_success:
                        probability: 0.19
                        fraction: 19/100
                      success:
                        probability: 0.65
                        fraction: 13/20
                      failure:
                        probability: 0.1575
                        fraction: 63/400
                      critical_failure:
                        probability: 0.0025
                        fraction: 1/400
                    distribution:
                    - probability: 0.0975
                      fraction: 39/400
                      value: 1
                      outcome: critical_success
                    - probability: 0.0925
                      fraction: 37/400
                      value: 2
                      outcome: critical_success
                    - probability: 0.0875
                      fraction: 7/80
                      value: 3
                      outcome: success
                    - probability: 0.0825
                      fraction: 33/400
                      value: 4
                      outcome: success
                    - probability: 0.0775
                      fraction: 31/400
                      value: 5
                      outcome: success
                    - probability: 0.0725
                      fraction: 29/400
                      value: 6
                      outcome: success
                    - probability: 0.0675
                      fraction: 27/400
                      value: 7
                      outcome: success
                    - probability: 0.0625
                      fraction: 1/16
                      value: 8
                      outcome: success
                    - probability: 0.0575
                      fraction: 23/400
                      value: 9
                      outcome: success
                    - probability: 0.0525
                      fraction: 21/400
                      value: 10
                      outcome: success
                    - probability: 0.0475
                      fraction: 19/400
                      value: 11
                      outcome: success
                    - probability: 0.0425
                      fraction: 17/400
                      value: 12
                      outcome: success
                    - probability: 0.0375
                      fraction: 3/80
                      value: 13
                      outcome: failure
                    - probability: 0.0325
                      fraction: 13/400
                      value: 14
                      outcome: failure
                    - probability: 0.0275
                      fraction: 11/400
                      value: 15
                      outcome: failure
                    - probability: 0.0225
                      fraction: 9/400
                      value: 16
                      outcome: failure
                    - probability: 0.0175
                      fraction: 7/400
                      value: 17
                      outcome: failure
                    - probability: 0.0125
                      fraction: 1/80
                      value: 18
                      outcome: failure
                    - probability: 0.0075
                      fraction: 3/400
                      value: 19
                      outcome: failure
                    - probability: 0.0025
                      fraction: 1/400
                      value: 20
                      outcome: critical_failure
                    mean: 7.175
        '400':
          description: The body is not JSON. `detail` says where the mistake is.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                title: Bad Request
                status: 400
                detail: 'The body cannot be read as JSON: Expecting value at line 1, column 1. Send a
                  JSON object, such as {"requests": [{"path": "/pte/check", "body": {"success_rating":
                  12, "critical_rating": 2, "advantage": 1}}, {"path": "/pte/check/odds", "body": {"success_rating":
                  12, "critical_rating": 2, "advantage": 1}}]}'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          description: The request is not valid. `errors` says what to send instead.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ValidationProblem'
              example:
                title: Unprocessable Content
                status: 422
                detail: '/lable: There is no field "lable" here. The fields are: seed, requests.'
                errors:
                - pointer: /lable
                  code: unknown_field
                  detail: 'There is no field "lable" here. The fields are: seed, requests.'
                  reason: unknown_field
                  params:
                    field: lable
                    names: seed, requests
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
        default:
          $ref: '#/components/responses/Error'
  /healthz:
    get:
      operationId: getHealth
      tags:
      - Service
      summary: See whether the service is up
      description: The service has no dependencies, so use this for both liveness and readiness.
      parameters: []
      responses:
        '200':
          description: The service is up.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
              example:
                status: ok
                version: 5.0.0
        default:
          $ref: '#/components/responses/Error'
components:
  schemas:
    Batch:
      title: Batch
      description: The responses to a batch.
      type: object
      properties:
        seed:
          description: Send it with the same request to get the same response.
          type: string
        results:
          description: In request order.
          type: array
          items:
            $ref: '#/components/schemas/BatchResult'
      required:
      - seed
      - results
    BatchItem:
      type: object
      properties:
        path:
          type: string
          enum:
          - /pte/check
          - /pte/check/odds
          - /pte/command
          - /pte/command/odds
          - /fdb/check
          - /fdb/check/odds
          - /fdb/command
          - /fdb/command/odds
          - /fdb/opposed
          - /fdb/opposed/odds
          - /fdb/party
          - /fdb/party/odds
          - /fdb/sheet
          - /fdb/attributes
          description: The operation's path.
        body:
          description: Its type depends on `path`.
      required:
      - path
      - body
      oneOf:
      - $ref: '#/components/schemas/PteCheckItem'
      - $ref: '#/components/schemas/PteCheckOddsItem'
      - $ref: '#/components/schemas/RollPteCommandItem'
      - $ref: '#/components/schemas/GetPteCommandOddsItem'
      - $ref: '#/components/schemas/FdbCheckItem'
      - $ref: '#/components/schemas/FdbCheckOddsItem'
      - $ref: '#/components/schemas/RollFdbCommandItem'
      - $ref: '#/components/schemas/GetFdbCommandOddsItem'
      - $ref: '#/components/schemas/FdbOpposedItem'
      - $ref: '#/components/schemas/FdbOpposedOddsItem'
      - $ref: '#/components/schemas/FdbPartyItem'
      - $ref: '#/components/schemas/FdbPartyOddsItem'
      - $ref: '#/components/schemas/FdbHeroSheetItem'
      - $ref: '#/components/schemas/FdbAttributesItem'
      discriminator:
        propertyName: path
        mapping:
          /pte/check: '#/components/schemas/PteCheckItem'
          /pte/check/odds: '#/components/schemas/PteCheckOddsItem'
          /pte/command: '#/components/schemas/RollPteCommandItem'
          /pte/command/odds: '#/components/schemas/GetPteCommandOddsItem'
          /fdb/check: '#/components/schemas/FdbCheckItem'
          /fdb/check/odds: '#/components/schemas/FdbCheckOddsItem'
          /fdb/command: '#/components/schemas/RollFdbCommandItem'
          /fdb/command/odds: '#/components/schemas/GetFdbCommandOddsItem'
          /fdb/opposed: '#/components/schemas/FdbOpposedItem'
          /fdb/opposed/odds: '#/components/schemas/FdbOpposedOddsItem'
          /fdb/party: '#/components/schemas/FdbPartyItem'
          /fdb/party/odds: '#/components/schemas/FdbPartyOddsItem'
          /fdb/sheet: '#/components/schemas/FdbHeroSheetItem'
          /fdb/attributes: '#/components/schemas/FdbAttributesItem'
    BatchRequest:
      type: object
      properties:
        seed:
          type: string
          description: The same seed gives the same dice, for ever. An integer is read as its decimal
            text. Omit it, and the service draws one and returns it.
          minLength: 1
          maxLength: 256
        requests:
          type: array
          description: 'The requests: at most 1000 checks. Each of an item''s `participants` counts as
            one. `/fdb/sheet` counts as 30. Item i with no `seed` or `faces` of its own is given child
            seed i.'
          minItems: 1
          maxItems: 1000
          items:
            description: One request.
            $ref: '#/components/schemas/BatchItem'
      required:
      - requests
      additionalProperties: false
    BatchResult:
      type: object
      properties:
        path:
          type: string
          enum:
          - /pte/check
          - /pte/check/odds
          - /pte/command
          - /pte/command/odds
          - /fdb/check
          - /fdb/check/odds
          - /fdb/command
          - /fdb/command/odds
          - /fdb/opposed
          - /fdb/opposed/odds
          - /fdb/party
          - /fdb/party/odds
          - /fdb/sheet
          - /fdb/attributes
          description: The operation's path.
        body:
          description: Its type depends on `path`.
      required:
      - path
      - body
      oneOf:
      - $ref: '#/components/schemas/PteCheckResult'
      - $ref: '#/components/schemas/PteCheckOddsResult'
      - $ref: '#/components/schemas/RollPteCommandResult'
      - $ref: '#/components/schemas/GetPteCommandOddsResult'
      - $ref: '#/components/schemas/FdbCheckResult'
      - $ref: '#/components/schemas/FdbCheckOddsResult'
      - $ref: '#/components/schemas/RollFdbCommandResult'
      - $ref: '#/components/schemas/GetFdbCommandOddsResult'
      - $ref: '#/components/schemas/FdbOpposedResult'
      - $ref: '#/components/schemas/FdbOpposedOddsResult'
      - $ref: '#/components/schemas/FdbPartyResult'
      - $ref: '#/components/schemas/FdbPartyOddsResult'
      - $ref: '#/components/schemas/FdbHeroSheetResult'
      - $ref: '#/components/schemas/FdbAttributesResult'
      discriminator:
        propertyName: path
        mapping:
          /pte/check: '#/components/schemas/PteCheckResult'
          /pte/check/odds: '#/components/schemas/PteCheckOddsResult'
          /pte/command: '#/components/schemas/RollPteCommandResult'
          /pte/command/odds: '#/components/schemas/GetPteCommandOddsResult'
          /fdb/check: '#/components/schemas/FdbCheckResult'
          /fdb/check/odds: '#/components/schemas/FdbCheckOddsResult'
          /fdb/command: '#/components/schemas/RollFdbCommandResult'
          /fdb/command/odds: '#/components/schemas/GetFdbCommandOddsResult'
          /fdb/opposed: '#/components/schemas/FdbOpposedResult'
          /fdb/opposed/odds: '#/components/schemas/FdbOpposedOddsResult'
          /fdb/party: '#/components/schemas/FdbPartyResult'
          /fdb/party/odds: '#/components/schemas/FdbPartyOddsResult'
          /fdb/sheet: '#/components/schemas/FdbHeroSheetResult'
          /fdb/attributes: '#/components/schemas/FdbAttributesResult'
    Chance:
      title: Chance
      description: How likely something is.
      type: object
      properties:
        probability:
          format: double
          description: 'From 0 to 1: the nearest float to `fraction`.'
          type: number
        fraction:
          description: Exact and in lowest terms, such as `39/400`, `0/1` or `1/1`.
          type: string
      required:
      - probability
      - fraction
    Die:
      title: Die
      description: One rolled die.
      type: object
      properties:
        sides:
          description: How many sides it has.
          type: integer
        value:
          description: The face that it shows.
          type: integer
        kept:
          description: Whether it counts. A check keeps one die, the first if faces are equal.
          type: boolean
      required:
      - sides
      - value
      - kept
    Fault:
      title: Fault
      description: One error in a request.
      type: object
      properties:
        pointer:
          description: An RFC 6901 pointer into the request; "" is the whole body.
          type: string
        code:
          type: string
          description: '`required`: missing. `invalid`: not of the field''s type. `out_of_range`: a number
            outside its limits. `wrong_length`: text or a list too short or too long. `unknown_field`,
            `unknown_name`: not one that the service knows. `unknown_subject`: not in `known`. `conflict`:
            does not fit the other fields.'
          enum:
          - conflict
          - invalid
          - out_of_range
          - required
          - unknown_field
          - unknown_name
          - unknown_subject
          - wrong_length
        detail:
          description: An English sentence that says what to send. It may be reworded.
          type: string
        reason:
          description: A stable name for this exact mistake, such as `number_without_sign`. The manual's
            page `docs/errors.md` lists them all. A later release can add reasons, so fall back on `code`
            or `detail` for one that you do not know.
          type: string
        params:
          description: The values in the reason's sentence. A list is separated by commas.
          type: object
          additionalProperties:
            type: string
      required:
      - pointer
      - code
      - detail
      - reason
      - params
    FdbAssignment:
      type: object
      properties:
        strength:
          type: integer
          description: The score for strength.
          minimum: 3
          maximum: 18
        dexterity:
          type: integer
          description: The score for dexterity.
          minimum: 3
          maximum: 18
        constitution:
          type: integer
          description: The score for constitution.
          minimum: 3
          maximum: 18
        intelligence:
          type: integer
          description: The score for intelligence.
          minimum: 3
          maximum: 18
        wisdom:
          type: integer
          description: The score for wisdom.
          minimum: 3
          maximum: 18
        charisma:
          type: integer
          description: The score for charisma.
          minimum: 3
          maximum: 18
      required:
      - charisma
      - constitution
      - dexterity
      - intelligence
      - strength
      - wisdom
      additionalProperties: false
    FdbAttributeEntries:
      title: FdbAttributeEntries
      description: The six attributes.
      type: object
      properties:
        strength:
          description: Strength.
          $ref: '#/components/schemas/FdbAttributeEntry'
        dexterity:
          description: Dexterity.
          $ref: '#/components/schemas/FdbAttributeEntry'
        constitution:
          description: Constitution.
          $ref: '#/components/schemas/FdbAttributeEntry'
        intelligence:
          description: Intelligence.
          $ref: '#/components/schemas/FdbAttributeEntry'
        wisdom:
          description: Wisdom.
          $ref: '#/components/schemas/FdbAttributeEntry'
        charisma:
          description: Charisma.
          $ref: '#/components/schemas/FdbAttributeEntry'
      required:
      - strength
      - dexterity
      - constitution
      - intelligence
      - wisdom
      - charisma
    FdbAttributeEntry:
      title: FdbAttributeEntry
      description: An attribute, and its check.
      type: object
      properties:
        score:
          description: The score.
          type: integer
        modifier:
          description: Its modifier, from -3 to +3.
          type: integer
        bonus:
          description: All that is added to the kept die.
          type: integer
        success:
          description: The probability of beating the DC, a multiple of 1/400. Null with no DC.
          anyOf:
          - format: double
            type: number
          - type: 'null'
      required:
      - score
      - modifier
      - bonus
      - success
    FdbAttributes:
      title: FdbAttributes
      description: A new hero's rolls.
      type: object
      properties:
        summary:
          description: One line of plain, unescaped English for a chat log. Its wording may change.
          type: string
        seed:
          description: Send it with the same request to get the same response. It is null if no seed was
            sent and the service rolled nothing.
          anyOf:
          - type: string
          - type: 'null'
        label:
          description: The label as sent, or null.
          anyOf:
          - type: string
          - type: 'null'
        rolls:
          description: The seven rolls, in order.
          type: array
          items:
            $ref: '#/components/schemas/FdbScoreRoll'
        attributes:
          description: The assigned scores. Null without `assign`.
          anyOf:
          - $ref: '#/components/schemas/FdbSheet'
          - type: 'null'
        set_aside:
          description: The unused roll (the last, if scores are equal). Null without `assign`.
          anyOf:
          - $ref: '#/components/schemas/FdbScoreRoll'
          - type: 'null'
      required:
      - summary
      - seed
      - label
      - rolls
      - attributes
      - set_aside
    FdbAttributesItem:
      type: object
      properties:
        path:
          type: string
          enum:
          - /fdb/attributes
          pattern: ^/fdb/attributes$
          description: The operation's path.
        body:
          $ref: '#/components/schemas/FdbAttributesRequest'
          description: The request that its own endpoint takes.
      required:
      - path
      - body
      additionalProperties: false
    FdbAttributesRequest:
      type: object
      properties:
        seed:
          type: string
          description: The same seed gives the same dice, for ever. An integer is read as its decimal
            text. Omit it, and the service draws one and returns it.
          minLength: 1
          maxLength: 256
        label:
          type: string
          description: What the roll is for. It is returned unchanged, and it starts the summary.
          minLength: 0
          maxLength: 200
        faces:
          type: array
          description: The faces of d6 that are already rolled. Send exactly as many as the roll needs,
            and no seed.
          minItems: 0
          maxItems: 100
          items:
            type: integer
            description: One face.
            minimum: 1
            maximum: 6
        assign:
          description: A rolled score for each attribute; each roll can be used once. Needs `seed` or
            `faces`. `str`, `dex` and so on are also accepted.
          $ref: '#/components/schemas/FdbAssignment'
      additionalProperties: false
    FdbAttributesResult:
      title: FdbAttributesResult
      type: object
      properties:
        path:
          type: string
          enum:
          - /fdb/attributes
          pattern: ^/fdb/attributes$
          description: The operation's path.
        body:
          description: The response that its own endpoint would give.
          $ref: '#/components/schemas/FdbAttributes'
      required:
      - path
      - body
    FdbCheck:
      title: FdbCheck
      description: A resolved The Fire Down Below check.
      type: object
      properties:
        name:
          description: The name that was sent, or else the hero's name, or null.
          anyOf:
          - type: string
          - type: 'null'
        kind:
          type: string
          description: The kind of check.
          enum:
          - attribute
          - luck
          - plain
          - save
          - skill
        skill:
          description: The skill, or null.
          anyOf:
          - type: string
            enum:
            - climb
            - parkour
            - sneak
            - swim
            - tinker
            - wriggle
            - create
            - emote
            - inspect
            - recall
            - scavenge
            - tend
            - spear
            - club
            - dagger
            - striking
            - grappling
            - evading
            - sight
            - sound
            - scent
            - space
            - social
            - sixth
          - type: 'null'
        attribute:
          description: The attribute, or null.
          anyOf:
          - type: string
            enum:
            - strength
            - dexterity
            - constitution
            - intelligence
            - wisdom
            - charisma
          - type: 'null'
        rank:
          description: The rank in the skill or the save, or null.
          anyOf:
          - type: string
            enum:
            - expert
            - familiar
            - trained
            - unfamiliar
          - type: 'null'
        subject:
          description: The subject as sent, or null.
          anyOf:
          - type: string
          - type: 'null'
        mode:
          type: string
          description: Any advantage with any disadvantage is `normal`.
          enum:
          - advantage
          - disadvantage
          - normal
        bonus:
          description: All that is added to the kept die.
          type: integer
        breakdown:
          description: The parts of `bonus`, which sum to it.
          type: array
          items:
            $ref: '#/components/schemas/FdbLine'
        result:
          description: The kept die plus `bonus`.
          type: integer
        natural:
          description: The kept die.
          type: integer
        boosts:
          description: One boost for each full 10 of a positive margin.
          type: integer
        dice:
          description: Every die, in the order rolled.
          type: array
          items:
            $ref: '#/components/schemas/Die'
        summary:
          description: One line of plain, unescaped English for a chat log. Its wording may change.
          type: string
        seed:
          description: Send it with the same request to get the same response. It is null if no seed was
            sent and the service rolled nothing.
          anyOf:
          - type: string
          - type: 'null'
        label:
          description: The label as sent, or null.
          anyOf:
          - type: string
          - type: 'null'
        outcome:
          description: Meeting the DC is a `tie`. Null with no DC.
          anyOf:
          - type: string
            enum:
            - failure
            - success
            - tie
          - type: 'null'
        dc:
          description: The DC as sent, or null.
          anyOf:
          - type: integer
          - type: 'null'
        margin:
          description: The result minus the DC. Null with no DC.
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - name
      - kind
      - skill
      - attribute
      - rank
      - subject
      - mode
      - bonus
      - breakdown
      - result
      - natural
      - boosts
      - dice
      - summary
      - seed
      - label
      - outcome
      - dc
      - margin
    FdbCheckItem:
      type: object
      properties:
        path:
          type: string
          enum:
          - /fdb/check
          pattern: ^/fdb/check$
          description: The operation's path.
        body:
          $ref: '#/components/schemas/FdbCheckRequest'
          description: The request that its own endpoint takes.
      required:
      - path
      - body
      additionalProperties: false
    FdbCheckOdds:
      title: FdbCheckOdds
      description: The exact odds of a The Fire Down Below check.
      type: object
      properties:
        name:
          description: The name that was sent, or else the hero's name, or null.
          anyOf:
          - type: string
          - type: 'null'
        kind:
          type: string
          description: The kind of check.
          enum:
          - attribute
          - luck
          - plain
          - save
          - skill
        skill:
          description: The skill, or null.
          anyOf:
          - type: string
            enum:
            - climb
            - parkour
            - sneak
            - swim
            - tinker
            - wriggle
            - create
            - emote
            - inspect
            - recall
            - scavenge
            - tend
            - spear
            - club
            - dagger
            - striking
            - grappling
            - evading
            - sight
            - sound
            - scent
            - space
            - social
            - sixth
          - type: 'null'
        attribute:
          description: The attribute, or null.
          anyOf:
          - type: string
            enum:
            - strength
            - dexterity
            - constitution
            - intelligence
            - wisdom
            - charisma
          - type: 'null'
        rank:
          description: The rank in the skill or the save, or null.
          anyOf:
          - type: string
            enum:
            - expert
            - familiar
            - trained
            - unfamiliar
          - type: 'null'
        subject:
          description: The subject as sent, or null.
          anyOf:
          - type: string
          - type: 'null'
        mode:
          type: string
          description: Any advantage with any disadvantage is `normal`.
          enum:
          - advantage
          - disadvantage
          - normal
        bonus:
          description: All that is added to the kept die.
          type: integer
        breakdown:
          description: The parts of `bonus`, which sum to it.
          type: array
          items:
            $ref: '#/components/schemas/FdbLine'
        boosts:
          description: The chance of each possible number of boosts.
          type: array
          items:
            $ref: '#/components/schemas/ValueChance'
        mean:
          format: double
          description: The mean result.
          type: number
        summary:
          description: One line of plain, unescaped English for a chat log. Its wording may change.
          type: string
        label:
          description: The label as sent, or null.
          anyOf:
          - type: string
          - type: 'null'
        dc:
          description: The DC as sent, or null.
          anyOf:
          - type: integer
          - type: 'null'
        outcomes:
          description: Each outcome's chance. Null with no DC.
          anyOf:
          - $ref: '#/components/schemas/FdbOutcomeChances'
          - type: 'null'
        distribution:
          description: The chance of each possible result, from lowest to highest. They sum to 1.
          type: array
          items:
            $ref: '#/components/schemas/FdbResultChance'
      required:
      - name
      - kind
      - skill
      - attribute
      - rank
      - subject
      - mode
      - bonus
      - breakdown
      - boosts
      - mean
      - summary
      - label
      - dc
      - outcomes
      - distribution
    FdbCheckOddsItem:
      type: object
      properties:
        path:
          type: string
          enum:
          - /fdb/check/odds
          pattern: ^/fdb/check/odds$
          description: The operation's path.
        body:
          $ref: '#/components/schemas/FdbCheckRequest'
          description: The request that its own endpoint takes.
      required:
      - path
      - body
      additionalProperties: false
    FdbCheckOddsResult:
      title: FdbCheckOddsResult
      type: object
      properties:
        path:
          type: string
          enum:
          - /fdb/check/odds
          pattern: ^/fdb/check/odds$
          description: The operation's path.
        body:
          description: The response that its own endpoint would give.
          $ref: '#/components/schemas/FdbCheckOdds'
      required:
      - path
      - body
    FdbCheckRequest:
      type: object
      properties:
        modifier:
          type: integer
          description: One modifier, such as a monster's +3. A luck check takes none.
          minimum: -1000
          maximum: 1000
        modifiers:
          type: array
          description: Situational modifiers, which are added to `modifier`. A luck check takes none.
          minItems: 0
          maxItems: 20
          items:
            description: One modifier.
            $ref: '#/components/schemas/FdbModifier'
        advantage:
          type: integer
          description: Sources of advantage. They do not stack, and any disadvantage cancels all. Default
            0. `true` is read as 1, `false` as 0.
          minimum: 0
          maximum: 1000
        disadvantage:
          type: integer
          description: Sources of disadvantage. Default 0. `true` is read as 1, `false` as 0.
          minimum: 0
          maximum: 1000
        hero:
          description: Who makes the check. Supplies `score`, `rank`, `level` and `known`.
          $ref: '#/components/schemas/FdbHero'
        kind:
          type: string
          description: '`plain` adds only modifiers, `luck` nothing, `attribute` the attribute''s modifier,
            and `save` and `skill` what the rank allows. With a `skill`, the default is `skill`. Otherwise
            it is `plain`, but a `hero` needs a kind.'
          enum:
          - plain
          - luck
          - attribute
          - save
          - skill
        score:
          type: integer
          description: The attribute's score. With no hero, required for attribute, save and skill.
          minimum: -1000
          maximum: 1000
        attribute:
          type: string
          description: For the kinds attribute, save and skill. It names a line in `breakdown`, and with
            a hero it picks the score. A hero's check needs it, unless `skill_attributes` has the skill.
            `str`, `dex` and so on are also accepted.
          enum:
          - strength
          - dexterity
          - constitution
          - intelligence
          - wisdom
          - charisma
        rank:
          type: string
          description: The character's rank. With no hero, required for save and skill.
          enum:
          - unfamiliar
          - familiar
          - trained
          - expert
        level:
          type: integer
          description: The character's level. With no hero, required for the ranks trained and expert.
          minimum: 1
          maximum: 1000
        skill:
          type: string
          description: The skill. `sixth sense` is also accepted.
          enum:
          - climb
          - parkour
          - sneak
          - swim
          - tinker
          - wriggle
          - create
          - emote
          - inspect
          - recall
          - scavenge
          - tend
          - spear
          - club
          - dagger
          - striking
          - grappling
          - evading
          - sight
          - sound
          - scent
          - space
          - social
          - sixth
        subject:
          type: string
          description: The subject of a create or recall check. It must be in `known`, or the hero's.
          minLength: 0
          maxLength: 200
        known:
          type: array
          description: The subjects that the hero knows. Texts that look alike match.
          minItems: 0
          maxItems: 1000
          items:
            type: string
            description: One subject.
            minLength: 0
            maxLength: 200
        faces:
          type: array
          description: The faces of d20 that are already rolled. Send exactly as many as the roll needs,
            and no seed.
          minItems: 0
          maxItems: 100
          items:
            type: integer
            description: One face.
            minimum: 1
            maximum: 20
        name:
          type: string
          description: Who rolls. The summary uses this name. With a hero, the default is the hero's.
          minLength: 0
          maxLength: 200
        seed:
          type: string
          description: The same seed gives the same dice, for ever. An integer is read as its decimal
            text. Omit it, and the service draws one and returns it.
          minLength: 1
          maxLength: 256
        label:
          type: string
          description: What the roll is for. It is returned unchanged, and it starts the summary.
          minLength: 0
          maxLength: 200
        dc:
          type: integer
          description: The Difficulty Class to beat. Without one, the check has no outcome.
          minimum: -1000
          maximum: 1000
      additionalProperties: false
    FdbCheckResult:
      title: FdbCheckResult
      type: object
      properties:
        path:
          type: string
          enum:
          - /fdb/check
          pattern: ^/fdb/check$
          description: The operation's path.
        body:
          description: The response that its own endpoint would give.
          $ref: '#/components/schemas/FdbCheck'
      required:
      - path
      - body
    FdbCommandRequest:
      type: object
      properties:
        seed:
          type: string
          description: The same seed gives the same dice, for ever. An integer is read as its decimal
            text. Omit it, and the service draws one and returns it.
          minLength: 1
          maxLength: 256
        label:
          type: string
          description: What the roll is for. It is returned unchanged, and it starts the summary.
          minLength: 0
          maxLength: 200
        command:
          type: string
          description: A chat line, as the player typed it. An error in the line points here, and its
            `detail` is written for the player.
          minLength: 0
          maxLength: 400
        faces:
          type: array
          description: The faces of d20 that are already rolled. Send exactly as many as the roll needs,
            and no seed.
          minItems: 0
          maxItems: 100
          items:
            type: integer
            description: One face.
            minimum: 1
            maximum: 20
        name:
          type: string
          description: Who rolls. The summary uses this name. With a hero, the default is the hero's.
          minLength: 0
          maxLength: 200
        hero:
          description: Who rolls. An attribute, save or skill in the line needs one.
          $ref: '#/components/schemas/FdbHero'
        dc:
          type: integer
          description: The GM's Difficulty Class. The line may repeat it, but cannot have another.
          minimum: -1000
          maximum: 1000
        modifier:
          type: integer
          description: The GM's modifier, which is added to the line's.
          minimum: -1000
          maximum: 1000
        modifiers:
          type: array
          description: The GM's modifiers, with their causes. They come after the line's.
          minItems: 0
          maxItems: 20
          items:
            description: One modifier.
            $ref: '#/components/schemas/FdbModifier'
        advantage:
          type: integer
          description: The GM's sources of advantage, which are added to the line's. Default 0. `true`
            is read as 1, `false` as 0.
          minimum: 0
          maximum: 1000
        disadvantage:
          type: integer
          description: The GM's sources of disadvantage, which are added to the line's. Default 0. `true`
            is read as 1, `false` as 0.
          minimum: 0
          maximum: 1000
      required:
      - command
      additionalProperties: false
    FdbEntries:
      title: FdbEntries
      description: A skill's check with each attribute.
      type: object
      properties:
        strength:
          description: Strength.
          $ref: '#/components/schemas/FdbEntry'
        dexterity:
          description: Dexterity.
          $ref: '#/components/schemas/FdbEntry'
        constitution:
          description: Constitution.
          $ref: '#/components/schemas/FdbEntry'
        intelligence:
          description: Intelligence.
          $ref: '#/components/schemas/FdbEntry'
        wisdom:
          description: Wisdom.
          $ref: '#/components/schemas/FdbEntry'
        charisma:
          description: Charisma.
          $ref: '#/components/schemas/FdbEntry'
      required:
      - strength
      - dexterity
      - constitution
      - intelligence
      - wisdom
      - charisma
    FdbEntry:
      title: FdbEntry
      description: A skill check with one attribute.
      type: object
      properties:
        bonus:
          description: All that is added to the kept die.
          type: integer
        success:
          description: The probability of beating the DC, a multiple of 1/400. Null with no DC.
          anyOf:
          - format: double
            type: number
          - type: 'null'
      required:
      - bonus
      - success
    FdbHero:
      type: object
      properties:
        name:
          type: string
          description: The hero's name, for the summary.
          minLength: 0
          maxLength: 200
        level:
          type: integer
          description: The hero's level.
          minimum: 1
          maximum: 1000
        scores:
          description: All six scores. `str`, `dex` and so on are also accepted.
          $ref: '#/components/schemas/FdbScores'
        skills:
          description: Ranks in skills. The default is unfamiliar.
          $ref: '#/components/schemas/FdbSkillRanks'
        saves:
          description: Ranks in saves. The default is unfamiliar.
          $ref: '#/components/schemas/FdbSaveRanks'
        known:
          type: array
          description: The subjects that the hero knows. Texts that look alike match.
          minItems: 0
          maxItems: 1000
          items:
            type: string
            description: One subject.
            minLength: 0
            maxLength: 200
        skill_attributes:
          description: The attribute that a skill check uses if it names none.
          $ref: '#/components/schemas/FdbSkillAttributes'
      required:
      - level
      - scores
      additionalProperties: false
    FdbHeroSheet:
      title: FdbHeroSheet
      description: Everything that a character screen shows.
      type: object
      properties:
        label:
          description: The label as sent, or null.
          anyOf:
          - type: string
          - type: 'null'
        name:
          description: The hero's name as sent, or null.
          anyOf:
          - type: string
          - type: 'null'
        level:
          description: The hero's level.
          type: integer
        proficiency_bonus:
          description: That level's bonus.
          type: integer
        dc:
          description: The DC as sent, or null.
          anyOf:
          - type: integer
          - type: 'null'
        mode:
          type: string
          description: Any advantage with any disadvantage is `normal`.
          enum:
          - advantage
          - disadvantage
          - normal
        attributes:
          description: By attribute.
          $ref: '#/components/schemas/FdbAttributeEntries'
        saves:
          description: By attribute.
          $ref: '#/components/schemas/FdbSaveEntries'
        skills:
          description: By skill.
          $ref: '#/components/schemas/FdbSkillEntries'
      required:
      - label
      - name
      - level
      - proficiency_bonus
      - dc
      - mode
      - attributes
      - saves
      - skills
    FdbHeroSheetItem:
      type: object
      properties:
        path:
          type: string
          enum:
          - /fdb/sheet
          pattern: ^/fdb/sheet$
          description: The operation's path.
        body:
          $ref: '#/components/schemas/FdbSheetRequest'
          description: The request that its own endpoint takes.
      required:
      - path
      - body
      additionalProperties: false
    FdbHeroSheetResult:
      title: FdbHeroSheetResult
      type: object
      properties:
        path:
          type: string
          enum:
          - /fdb/sheet
          pattern: ^/fdb/sheet$
          description: The operation's path.
        body:
          description: The response that its own endpoint would give.
          $ref: '#/components/schemas/FdbHeroSheet'
      required:
      - path
      - body
    FdbLine:
      title: FdbLine
      description: One part of a bonus.
      type: object
      properties:
        source:
          type: string
          description: Where it comes from. An attribute's line holds only the part that counted.
          enum:
          - attribute
          - expertise
          - proficiency
          - situation
        label:
          description: The attribute's name or the modifier's label, else the source.
          type: string
        value:
          description: What it adds.
          type: integer
      required:
      - source
      - label
      - value
    FdbMember:
      title: FdbMember
      description: The result of one member of a party.
      type: object
      properties:
        name:
          description: The name that was sent, or else the hero's name, or null.
          anyOf:
          - type: string
          - type: 'null'
        kind:
          type: string
          description: The kind of check.
          enum:
          - attribute
          - luck
          - plain
          - save
          - skill
        skill:
          description: The skill, or null.
          anyOf:
          - type: string
            enum:
            - climb
            - parkour
            - sneak
            - swim
            - tinker
            - wriggle
            - create
            - emote
            - inspect
            - recall
            - scavenge
            - tend
            - spear
            - club
            - dagger
            - striking
            - grappling
            - evading
            - sight
            - sound
            - scent
            - space
            - social
            - sixth
          - type: 'null'
        attribute:
          description: The attribute, or null.
          anyOf:
          - type: string
            enum:
            - strength
            - dexterity
            - constitution
            - intelligence
            - wisdom
            - charisma
          - type: 'null'
        rank:
          description: The rank in the skill or the save, or null.
          anyOf:
          - type: string
            enum:
            - expert
            - familiar
            - trained
            - unfamiliar
          - type: 'null'
        subject:
          description: The subject as sent, or null.
          anyOf:
          - type: string
          - type: 'null'
        mode:
          type: string
          description: Any advantage with any disadvantage is `normal`.
          enum:
          - advantage
          - disadvantage
          - normal
        bonus:
          description: All that is added to the kept die.
          type: integer
        breakdown:
          description: The parts of `bonus`, which sum to it.
          type: array
          items:
            $ref: '#/components/schemas/FdbLine'
        result:
          description: The kept die plus `bonus`.
          type: integer
        natural:
          description: The kept die.
          type: integer
        boosts:
          description: One boost for each full 10 of a positive margin.
          type: integer
        dice:
          description: Every die, in the order rolled.
          type: array
          items:
            $ref: '#/components/schemas/Die'
        seed:
          description: The child seed that rolled its dice. Null with `faces`.
          anyOf:
          - type: string
          - type: 'null'
        outcome:
          type: string
          description: Meeting the DC is a `tie`.
          enum:
          - failure
          - success
          - tie
        margin:
          description: The result minus the DC, or minus the best on any other side.
          type: integer
        label:
          description: The label in the participant's `command`, or null.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - name
      - kind
      - skill
      - attribute
      - rank
      - subject
      - mode
      - bonus
      - breakdown
      - result
      - natural
      - boosts
      - dice
      - seed
      - outcome
      - margin
      - label
    FdbMemberOdds:
      title: FdbMemberOdds
      description: One member's odds.
      type: object
      properties:
        name:
          description: The name that was sent, or else the hero's name, or null.
          anyOf:
          - type: string
          - type: 'null'
        kind:
          type: string
          description: The kind of check.
          enum:
          - attribute
          - luck
          - plain
          - save
          - skill
        skill:
          description: The skill, or null.
          anyOf:
          - type: string
            enum:
            - climb
            - parkour
            - sneak
            - swim
            - tinker
            - wriggle
            - create
            - emote
            - inspect
            - recall
            - scavenge
            - tend
            - spear
            - club
            - dagger
            - striking
            - grappling
            - evading
            - sight
            - sound
            - scent
            - space
            - social
            - sixth
          - type: 'null'
        attribute:
          description: The attribute, or null.
          anyOf:
          - type: string
            enum:
            - strength
            - dexterity
            - constitution
            - intelligence
            - wisdom
            - charisma
          - type: 'null'
        rank:
          description: The rank in the skill or the save, or null.
          anyOf:
          - type: string
            enum:
            - expert
            - familiar
            - trained
            - unfamiliar
          - type: 'null'
        subject:
          description: The subject as sent, or null.
          anyOf:
          - type: string
          - type: 'null'
        mode:
          type: string
          description: Any advantage with any disadvantage is `normal`.
          enum:
          - advantage
          - disadvantage
          - normal
        bonus:
          description: All that is added to the kept die.
          type: integer
        breakdown:
          description: The parts of `bonus`, which sum to it.
          type: array
          items:
            $ref: '#/components/schemas/FdbLine'
        boosts:
          description: The chance of each possible number of boosts.
          type: array
          items:
            $ref: '#/components/schemas/ValueChance'
        mean:
          format: double
          description: The mean result.
          type: number
        label:
          description: The label in the participant's `command`, or null.
          anyOf:
          - type: string
          - type: 'null'
        outcomes:
          description: The chance of each outcome.
          $ref: '#/components/schemas/FdbOutcomeChances'
      required:
      - name
      - kind
      - skill
      - attribute
      - rank
      - subject
      - mode
      - bonus
      - breakdown
      - boosts
      - mean
      - label
      - outcomes
    FdbMemberRequest:
      type: object
      properties:
        modifier:
          type: integer
          description: One modifier, such as a monster's +3. A luck check takes none.
          minimum: -1000
          maximum: 1000
        modifiers:
          type: array
          description: Situational modifiers, which are added to `modifier`. A luck check takes none.
          minItems: 0
          maxItems: 20
          items:
            description: One modifier.
            $ref: '#/components/schemas/FdbModifier'
        advantage:
          type: integer
          description: Sources of advantage. They do not stack, and any disadvantage cancels all. Default
            0. `true` is read as 1, `false` as 0.
          minimum: 0
          maximum: 1000
        disadvantage:
          type: integer
          description: Sources of disadvantage. Default 0. `true` is read as 1, `false` as 0.
          minimum: 0
          maximum: 1000
        hero:
          description: Who makes the check. Supplies `score`, `rank`, `level` and `known`.
          $ref: '#/components/schemas/FdbHero'
        kind:
          type: string
          description: '`plain` adds only modifiers, `luck` nothing, `attribute` the attribute''s modifier,
            and `save` and `skill` what the rank allows. With a `skill`, the default is `skill`. Otherwise
            it is `plain`, but a `hero` needs a kind.'
          enum:
          - plain
          - luck
          - attribute
          - save
          - skill
        score:
          type: integer
          description: The attribute's score. With no hero, required for attribute, save and skill.
          minimum: -1000
          maximum: 1000
        attribute:
          type: string
          description: For the kinds attribute, save and skill. It names a line in `breakdown`, and with
            a hero it picks the score. A hero's check needs it, unless `skill_attributes` has the skill.
            `str`, `dex` and so on are also accepted.
          enum:
          - strength
          - dexterity
          - constitution
          - intelligence
          - wisdom
          - charisma
        rank:
          type: string
          description: The character's rank. With no hero, required for save and skill.
          enum:
          - unfamiliar
          - familiar
          - trained
          - expert
        level:
          type: integer
          description: The character's level. With no hero, required for the ranks trained and expert.
          minimum: 1
          maximum: 1000
        skill:
          type: string
          description: The skill. `sixth sense` is also accepted.
          enum:
          - climb
          - parkour
          - sneak
          - swim
          - tinker
          - wriggle
          - create
          - emote
          - inspect
          - recall
          - scavenge
          - tend
          - spear
          - club
          - dagger
          - striking
          - grappling
          - evading
          - sight
          - sound
          - scent
          - space
          - social
          - sixth
        subject:
          type: string
          description: The subject of a create or recall check. It must be in `known`, or the hero's.
          minLength: 0
          maxLength: 200
        known:
          type: array
          description: The subjects that the hero knows. Texts that look alike match.
          minItems: 0
          maxItems: 1000
          items:
            type: string
            description: One subject.
            minLength: 0
            maxLength: 200
        faces:
          type: array
          description: The faces of d20 that are already rolled. Send exactly as many as the roll needs,
            and no seed.
          minItems: 0
          maxItems: 100
          items:
            type: integer
            description: One face.
            minimum: 1
            maximum: 20
        name:
          type: string
          description: Who rolls. The summary uses this name. With a hero, the default is the hero's.
          minLength: 0
          maxLength: 200
        command:
          type: string
          description: The check as a chat line. It replaces the check's own fields, but modifiers and
            sources add to it. It may have a label, and in a party it may repeat the party's DC.
          minLength: 0
          maxLength: 400
      additionalProperties: false
    FdbModifier:
      type: object
      properties:
        value:
          type: integer
          description: The amount that it adds. A penalty is negative.
          minimum: -1000
          maximum: 1000
        label:
          type: string
          description: Its cause, such as `slick rock`. Names its line in `breakdown`.
          minLength: 0
          maxLength: 200
      required:
      - value
      additionalProperties: false
    FdbOpposed:
      title: FdbOpposed
      description: A resolved opposed check.
      type: object
      properties:
        summary:
          description: One line of plain, unescaped English for a chat log. Its wording may change.
          type: string
        seed:
          description: Send it with the same request to get the same response. It is null if no seed was
            sent and the service rolled nothing.
          anyOf:
          - type: string
          - type: 'null'
        label:
          description: The label as sent, or null.
          anyOf:
          - type: string
          - type: 'null'
        winners:
          description: The indexes of the participants that win or tie.
          type: array
          items:
            type: integer
        participants:
          description: In request order.
          type: array
          items:
            $ref: '#/components/schemas/FdbParticipant'
      required:
      - summary
      - seed
      - label
      - winners
      - participants
    FdbOpposedChances:
      title: FdbOpposedChances
      description: The chance of each outcome. They sum to 1.
      type: object
      properties:
        win:
          description: A result over the best on any other side.
          $ref: '#/components/schemas/Chance'
        tie:
          description: A result equal to the best on any other side.
          $ref: '#/components/schemas/Chance'
        loss:
          description: A result under the best on any other side.
          $ref: '#/components/schemas/Chance'
      required:
      - win
      - tie
      - loss
    FdbOpposedItem:
      type: object
      properties:
        path:
          type: string
          enum:
          - /fdb/opposed
          pattern: ^/fdb/opposed$
          description: The operation's path.
        body:
          $ref: '#/components/schemas/FdbOpposedRequest'
          description: The request that its own endpoint takes.
      required:
      - path
      - body
      additionalProperties: false
    FdbOpposedOdds:
      title: FdbOpposedOdds
      description: The exact odds of an opposed check.
      type: object
      properties:
        summary:
          description: One line of plain, unescaped English for a chat log. Its wording may change.
          type: string
        label:
          description: The label as sent, or null.
          anyOf:
          - type: string
          - type: 'null'
        participants:
          description: In request order.
          type: array
          items:
            $ref: '#/components/schemas/FdbParticipantOdds'
        sides:
          description: In order of first appearance. A participant with no side is a side of one.
          type: array
          items:
            $ref: '#/components/schemas/FdbSideOdds'
      required:
      - summary
      - label
      - participants
      - sides
    FdbOpposedOddsItem:
      type: object
      properties:
        path:
          type: string
          enum:
          - /fdb/opposed/odds
          pattern: ^/fdb/opposed/odds$
          description: The operation's path.
        body:
          $ref: '#/components/schemas/FdbOpposedRequest'
          description: The request that its own endpoint takes.
      required:
      - path
      - body
      additionalProperties: false
    FdbOpposedOddsResult:
      title: FdbOpposedOddsResult
      type: object
      properties:
        path:
          type: string
          enum:
          - /fdb/opposed/odds
          pattern: ^/fdb/opposed/odds$
          description: The operation's path.
        body:
          description: The response that its own endpoint would give.
          $ref: '#/components/schemas/FdbOpposedOdds'
      required:
      - path
      - body
    FdbOpposedRequest:
      type: object
      properties:
        seed:
          type: string
          description: The same seed gives the same dice, for ever. An integer is read as its decimal
            text. Omit it, and the service draws one and returns it.
          minLength: 1
          maxLength: 256
        label:
          type: string
          description: What the roll is for. It is returned unchanged, and it starts the summary.
          minLength: 0
          maxLength: 200
        participants:
          type: array
          description: Who takes part, on two sides or more. Each rolls from the child seed of its index.
          minItems: 2
          maxItems: 100
          items:
            description: One participant.
            $ref: '#/components/schemas/FdbParticipantRequest'
      required:
      - participants
      additionalProperties: false
    FdbOpposedResult:
      title: FdbOpposedResult
      type: object
      properties:
        path:
          type: string
          enum:
          - /fdb/opposed
          pattern: ^/fdb/opposed$
          description: The operation's path.
        body:
          description: The response that its own endpoint would give.
          $ref: '#/components/schemas/FdbOpposed'
      required:
      - path
      - body
    FdbOutcomeChances:
      title: FdbOutcomeChances
      description: The chance of each outcome. They sum to 1.
      type: object
      properties:
        success:
          description: A result over the DC.
          $ref: '#/components/schemas/Chance'
        tie:
          description: A result equal to the DC.
          $ref: '#/components/schemas/Chance'
        failure:
          description: A result under the DC.
          $ref: '#/components/schemas/Chance'
      required:
      - success
      - tie
      - failure
    FdbParticipant:
      title: FdbParticipant
      description: The result of one participant.
      type: object
      properties:
        name:
          description: The name that was sent, or else the hero's name, or null.
          anyOf:
          - type: string
          - type: 'null'
        kind:
          type: string
          description: The kind of check.
          enum:
          - attribute
          - luck
          - plain
          - save
          - skill
        skill:
          description: The skill, or null.
          anyOf:
          - type: string
            enum:
            - climb
            - parkour
            - sneak
            - swim
            - tinker
            - wriggle
            - create
            - emote
            - inspect
            - recall
            - scavenge
            - tend
            - spear
            - club
            - dagger
            - striking
            - grappling
            - evading
            - sight
            - sound
            - scent
            - space
            - social
            - sixth
          - type: 'null'
        attribute:
          description: The attribute, or null.
          anyOf:
          - type: string
            enum:
            - strength
            - dexterity
            - constitution
            - intelligence
            - wisdom
            - charisma
          - type: 'null'
        rank:
          description: The rank in the skill or the save, or null.
          anyOf:
          - type: string
            enum:
            - expert
            - familiar
            - trained
            - unfamiliar
          - type: 'null'
        subject:
          description: The subject as sent, or null.
          anyOf:
          - type: string
          - type: 'null'
        mode:
          type: string
          description: Any advantage with any disadvantage is `normal`.
          enum:
          - advantage
          - disadvantage
          - normal
        bonus:
          description: All that is added to the kept die.
          type: integer
        breakdown:
          description: The parts of `bonus`, which sum to it.
          type: array
          items:
            $ref: '#/components/schemas/FdbLine'
        result:
          description: The kept die plus `bonus`.
          type: integer
        natural:
          description: The kept die.
          type: integer
        boosts:
          description: One boost for each full 10 of a positive margin.
          type: integer
        dice:
          description: Every die, in the order rolled.
          type: array
          items:
            $ref: '#/components/schemas/Die'
        seed:
          description: The child seed that rolled its dice. Null with `faces`.
          anyOf:
          - type: string
          - type: 'null'
        outcome:
          type: string
          description: The outcome against the best on any other side.
          enum:
          - loss
          - tie
          - win
        margin:
          description: The result minus the DC, or minus the best on any other side.
          type: integer
        label:
          description: The label in the participant's `command`, or null.
          anyOf:
          - type: string
          - type: 'null'
        side:
          description: The side as sent, as text, or null.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - name
      - kind
      - skill
      - attribute
      - rank
      - subject
      - mode
      - bonus
      - breakdown
      - result
      - natural
      - boosts
      - dice
      - seed
      - outcome
      - margin
      - label
      - side
    FdbParticipantOdds:
      title: FdbParticipantOdds
      description: One participant's odds.
      type: object
      properties:
        name:
          description: The name that was sent, or else the hero's name, or null.
          anyOf:
          - type: string
          - type: 'null'
        kind:
          type: string
          description: The kind of check.
          enum:
          - attribute
          - luck
          - plain
          - save
          - skill
        skill:
          description: The skill, or null.
          anyOf:
          - type: string
            enum:
            - climb
            - parkour
            - sneak
            - swim
            - tinker
            - wriggle
            - create
            - emote
            - inspect
            - recall
            - scavenge
            - tend
            - spear
            - club
            - dagger
            - striking
            - grappling
            - evading
            - sight
            - sound
            - scent
            - space
            - social
            - sixth
          - type: 'null'
        attribute:
          description: The attribute, or null.
          anyOf:
          - type: string
            enum:
            - strength
            - dexterity
            - constitution
            - intelligence
            - wisdom
            - charisma
          - type: 'null'
        rank:
          description: The rank in the skill or the save, or null.
          anyOf:
          - type: string
            enum:
            - expert
            - familiar
            - trained
            - unfamiliar
          - type: 'null'
        subject:
          description: The subject as sent, or null.
          anyOf:
          - type: string
          - type: 'null'
        mode:
          type: string
          description: Any advantage with any disadvantage is `normal`.
          enum:
          - advantage
          - disadvantage
          - normal
        bonus:
          description: All that is added to the kept die.
          type: integer
        breakdown:
          description: The parts of `bonus`, which sum to it.
          type: array
          items:
            $ref: '#/components/schemas/FdbLine'
        boosts:
          description: The chance of each possible number of boosts.
          type: array
          items:
            $ref: '#/components/schemas/ValueChance'
        mean:
          format: double
          description: The mean result.
          type: number
        label:
          description: The label in the participant's `command`, or null.
          anyOf:
          - type: string
          - type: 'null'
        side:
          description: The side as sent, as text, or null.
          anyOf:
          - type: string
          - type: 'null'
        outcomes:
          description: The chance of each outcome.
          $ref: '#/components/schemas/FdbOpposedChances'
      required:
      - name
      - kind
      - skill
      - attribute
      - rank
      - subject
      - mode
      - bonus
      - breakdown
      - boosts
      - mean
      - label
      - side
      - outcomes
    FdbParticipantRequest:
      type: object
      properties:
        modifier:
          type: integer
          description: One modifier, such as a monster's +3. A luck check takes none.
          minimum: -1000
          maximum: 1000
        modifiers:
          type: array
          description: Situational modifiers, which are added to `modifier`. A luck check takes none.
          minItems: 0
          maxItems: 20
          items:
            description: One modifier.
            $ref: '#/components/schemas/FdbModifier'
        advantage:
          type: integer
          description: Sources of advantage. They do not stack, and any disadvantage cancels all. Default
            0. `true` is read as 1, `false` as 0.
          minimum: 0
          maximum: 1000
        disadvantage:
          type: integer
          description: Sources of disadvantage. Default 0. `true` is read as 1, `false` as 0.
          minimum: 0
          maximum: 1000
        hero:
          description: Who makes the check. Supplies `score`, `rank`, `level` and `known`.
          $ref: '#/components/schemas/FdbHero'
        kind:
          type: string
          description: '`plain` adds only modifiers, `luck` nothing, `attribute` the attribute''s modifier,
            and `save` and `skill` what the rank allows. With a `skill`, the default is `skill`. Otherwise
            it is `plain`, but a `hero` needs a kind.'
          enum:
          - plain
          - luck
          - attribute
          - save
          - skill
        score:
          type: integer
          description: The attribute's score. With no hero, required for attribute, save and skill.
          minimum: -1000
          maximum: 1000
        attribute:
          type: string
          description: For the kinds attribute, save and skill. It names a line in `breakdown`, and with
            a hero it picks the score. A hero's check needs it, unless `skill_attributes` has the skill.
            `str`, `dex` and so on are also accepted.
          enum:
          - strength
          - dexterity
          - constitution
          - intelligence
          - wisdom
          - charisma
        rank:
          type: string
          description: The character's rank. With no hero, required for save and skill.
          enum:
          - unfamiliar
          - familiar
          - trained
          - expert
        level:
          type: integer
          description: The character's level. With no hero, required for the ranks trained and expert.
          minimum: 1
          maximum: 1000
        skill:
          type: string
          description: The skill. `sixth sense` is also accepted.
          enum:
          - climb
          - parkour
          - sneak
          - swim
          - tinker
          - wriggle
          - create
          - emote
          - inspect
          - recall
          - scavenge
          - tend
          - spear
          - club
          - dagger
          - striking
          - grappling
          - evading
          - sight
          - sound
          - scent
          - space
          - social
          - sixth
        subject:
          type: string
          description: The subject of a create or recall check. It must be in `known`, or the hero's.
          minLength: 0
          maxLength: 200
        known:
          type: array
          description: The subjects that the hero knows. Texts that look alike match.
          minItems: 0
          maxItems: 1000
          items:
            type: string
            description: One subject.
            minLength: 0
            maxLength: 200
        faces:
          type: array
          description: The faces of d20 that are already rolled. Send exactly as many as the roll needs,
            and no seed.
          minItems: 0
          maxItems: 100
          items:
            type: integer
            description: One face.
            minimum: 1
            maximum: 20
        name:
          type: string
          description: Who rolls. The summary uses this name. With a hero, the default is the hero's.
          minLength: 0
          maxLength: 200
        command:
          type: string
          description: The check as a chat line. It replaces the check's own fields, but modifiers and
            sources add to it. It may have a label, and in a party it may repeat the party's DC.
          minLength: 0
          maxLength: 400
        side:
          type: string
          description: Those on one side do not oppose each other. Texts that look alike match, and an
            integer is read as its text. Without a side, the participant is a side of one.
          minLength: 0
          maxLength: 200
      additionalProperties: false
    FdbParty:
      title: FdbParty
      description: A party's checks against one DC.
      type: object
      properties:
        summary:
          description: One line of plain, unescaped English for a chat log. Its wording may change.
          type: string
        seed:
          description: Send it with the same request to get the same response. It is null if no seed was
            sent and the service rolled nothing.
          anyOf:
          - type: string
          - type: 'null'
        label:
          description: The label as sent, or null.
          anyOf:
          - type: string
          - type: 'null'
        dc:
          description: The DC as sent.
          type: integer
        successes:
          description: The indexes of the members who beat the DC.
          type: array
          items:
            type: integer
        ties:
          description: The indexes of the members who meet the DC.
          type: array
          items:
            type: integer
        failures:
          description: The indexes of the members under the DC.
          type: array
          items:
            type: integer
        participants:
          description: In request order.
          type: array
          items:
            $ref: '#/components/schemas/FdbMember'
      required:
      - summary
      - seed
      - label
      - dc
      - successes
      - ties
      - failures
      - participants
    FdbPartyItem:
      type: object
      properties:
        path:
          type: string
          enum:
          - /fdb/party
          pattern: ^/fdb/party$
          description: The operation's path.
        body:
          $ref: '#/components/schemas/FdbPartyRequest'
          description: The request that its own endpoint takes.
      required:
      - path
      - body
      additionalProperties: false
    FdbPartyOdds:
      title: FdbPartyOdds
      description: The exact odds of a party against one DC.
      type: object
      properties:
        summary:
          description: One line of plain, unescaped English for a chat log. Its wording may change.
          type: string
        label:
          description: The label as sent, or null.
          anyOf:
          - type: string
          - type: 'null'
        dc:
          description: The DC as sent.
          type: integer
        participants:
          description: In request order.
          type: array
          items:
            $ref: '#/components/schemas/FdbMemberOdds'
        all_succeed:
          description: Every member beats the DC.
          $ref: '#/components/schemas/Chance'
        any_succeed:
          description: At least one member beats the DC.
          $ref: '#/components/schemas/Chance'
        none_fail:
          description: Every member beats or meets the DC.
          $ref: '#/components/schemas/Chance'
        successes:
          description: The chance of each possible number of successes, from 0 up.
          type: array
          items:
            $ref: '#/components/schemas/ValueChance'
      required:
      - summary
      - label
      - dc
      - participants
      - all_succeed
      - any_succeed
      - none_fail
      - successes
    FdbPartyOddsItem:
      type: object
      properties:
        path:
          type: string
          enum:
          - /fdb/party/odds
          pattern: ^/fdb/party/odds$
          description: The operation's path.
        body:
          $ref: '#/components/schemas/FdbPartyRequest'
          description: The request that its own endpoint takes.
      required:
      - path
      - body
      additionalProperties: false
    FdbPartyOddsResult:
      title: FdbPartyOddsResult
      type: object
      properties:
        path:
          type: string
          enum:
          - /fdb/party/odds
          pattern: ^/fdb/party/odds$
          description: The operation's path.
        body:
          description: The response that its own endpoint would give.
          $ref: '#/components/schemas/FdbPartyOdds'
      required:
      - path
      - body
    FdbPartyRequest:
      type: object
      properties:
        seed:
          type: string
          description: The same seed gives the same dice, for ever. An integer is read as its decimal
            text. Omit it, and the service draws one and returns it.
          minLength: 1
          maxLength: 256
        label:
          type: string
          description: What the roll is for. It is returned unchanged, and it starts the summary.
          minLength: 0
          maxLength: 200
        dc:
          type: integer
          description: The Difficulty Class that each must beat.
          minimum: -1000
          maximum: 1000
        participants:
          type: array
          description: Who takes part. Each rolls from the child seed of its index.
          minItems: 1
          maxItems: 100
          items:
            description: One member.
            $ref: '#/components/schemas/FdbMemberRequest'
      required:
      - dc
      - participants
      additionalProperties: false
    FdbPartyResult:
      title: FdbPartyResult
      type: object
      properties:
        path:
          type: string
          enum:
          - /fdb/party
          pattern: ^/fdb/party$
          description: The operation's path.
        body:
          description: The response that its own endpoint would give.
          $ref: '#/components/schemas/FdbParty'
      required:
      - path
      - body
    FdbProficiency:
      title: FdbProficiency
      description: A level and its proficiency bonus.
      type: object
      properties:
        level:
          description: The level.
          type: integer
        proficiency_bonus:
          description: Its bonus, from +1 to +6.
          type: integer
      required:
      - level
      - proficiency_bonus
    FdbResultChance:
      title: FdbResultChance
      description: How likely one result is.
      type: object
      properties:
        probability:
          format: double
          description: 'From 0 to 1: the nearest float to `fraction`.'
          type: number
        fraction:
          description: Exact and in lowest terms, such as `39/400`, `0/1` or `1/1`.
          type: string
        value:
          description: The value.
          type: integer
        outcome:
          description: The outcome of that result. Null with no DC.
          anyOf:
          - type: string
            enum:
            - failure
            - success
            - tie
          - type: 'null'
      required:
      - probability
      - fraction
      - value
      - outcome
    FdbSaveEntries:
      title: FdbSaveEntries
      description: The six saves.
      type: object
      properties:
        strength:
          description: Strength.
          $ref: '#/components/schemas/FdbSaveEntry'
        dexterity:
          description: Dexterity.
          $ref: '#/components/schemas/FdbSaveEntry'
        constitution:
          description: Constitution.
          $ref: '#/components/schemas/FdbSaveEntry'
        intelligence:
          description: Intelligence.
          $ref: '#/components/schemas/FdbSaveEntry'
        wisdom:
          description: Wisdom.
          $ref: '#/components/schemas/FdbSaveEntry'
        charisma:
          description: Charisma.
          $ref: '#/components/schemas/FdbSaveEntry'
      required:
      - strength
      - dexterity
      - constitution
      - intelligence
      - wisdom
      - charisma
    FdbSaveEntry:
      title: FdbSaveEntry
      description: An attribute's save.
      type: object
      properties:
        rank:
          type: string
          description: The hero's rank.
          enum:
          - expert
          - familiar
          - trained
          - unfamiliar
        bonus:
          description: All that is added to the kept die.
          type: integer
        success:
          description: The probability of beating the DC, a multiple of 1/400. Null with no DC.
          anyOf:
          - format: double
            type: number
          - type: 'null'
      required:
      - rank
      - bonus
      - success
    FdbSaveRanks:
      type: object
      properties:
        strength:
          type: string
          description: The rank in strength.
          enum:
          - unfamiliar
          - familiar
          - trained
          - expert
        dexterity:
          type: string
          description: The rank in dexterity.
          enum:
          - unfamiliar
          - familiar
          - trained
          - expert
        constitution:
          type: string
          description: The rank in constitution.
          enum:
          - unfamiliar
          - familiar
          - trained
          - expert
        intelligence:
          type: string
          description: The rank in intelligence.
          enum:
          - unfamiliar
          - familiar
          - trained
          - expert
        wisdom:
          type: string
          description: The rank in wisdom.
          enum:
          - unfamiliar
          - familiar
          - trained
          - expert
        charisma:
          type: string
          description: The rank in charisma.
          enum:
          - unfamiliar
          - familiar
          - trained
          - expert
      additionalProperties: false
    FdbScore:
      title: FdbScore
      description: An attribute score and its modifier.
      type: object
      properties:
        score:
          description: The score.
          type: integer
        modifier:
          description: Its modifier, from -3 to +3.
          type: integer
      required:
      - score
      - modifier
    FdbScoreRoll:
      title: FdbScoreRoll
      description: One roll of 3d6.
      type: object
      properties:
        score:
          description: The score.
          type: integer
        modifier:
          description: Its modifier, from -3 to +3.
          type: integer
        dice:
          description: Every die, in the order rolled.
          type: array
          items:
            $ref: '#/components/schemas/Die'
      required:
      - score
      - modifier
      - dice
    FdbScores:
      type: object
      properties:
        strength:
          type: integer
          description: The score for strength.
          minimum: -1000
          maximum: 1000
        dexterity:
          type: integer
          description: The score for dexterity.
          minimum: -1000
          maximum: 1000
        constitution:
          type: integer
          description: The score for constitution.
          minimum: -1000
          maximum: 1000
        intelligence:
          type: integer
          description: The score for intelligence.
          minimum: -1000
          maximum: 1000
        wisdom:
          type: integer
          description: The score for wisdom.
          minimum: -1000
          maximum: 1000
        charisma:
          type: integer
          description: The score for charisma.
          minimum: -1000
          maximum: 1000
      required:
      - charisma
      - constitution
      - dexterity
      - intelligence
      - strength
      - wisdom
      additionalProperties: false
    FdbSheet:
      title: FdbSheet
      description: A hero's six attributes.
      type: object
      properties:
        strength:
          description: Strength.
          $ref: '#/components/schemas/FdbScore'
        dexterity:
          description: Dexterity.
          $ref: '#/components/schemas/FdbScore'
        constitution:
          description: Constitution.
          $ref: '#/components/schemas/FdbScore'
        intelligence:
          description: Intelligence.
          $ref: '#/components/schemas/FdbScore'
        wisdom:
          description: Wisdom.
          $ref: '#/components/schemas/FdbScore'
        charisma:
          description: Charisma.
          $ref: '#/components/schemas/FdbScore'
      required:
      - strength
      - dexterity
      - constitution
      - intelligence
      - wisdom
      - charisma
    FdbSheetRequest:
      type: object
      properties:
        modifier:
          type: integer
          description: One modifier, such as a monster's +3. A luck check takes none.
          minimum: -1000
          maximum: 1000
        modifiers:
          type: array
          description: Situational modifiers, which are added to `modifier`. A luck check takes none.
          minItems: 0
          maxItems: 20
          items:
            description: One modifier.
            $ref: '#/components/schemas/FdbModifier'
        advantage:
          type: integer
          description: Sources of advantage. They do not stack, and any disadvantage cancels all. Default
            0. `true` is read as 1, `false` as 0.
          minimum: 0
          maximum: 1000
        disadvantage:
          type: integer
          description: Sources of disadvantage. Default 0. `true` is read as 1, `false` as 0.
          minimum: 0
          maximum: 1000
        hero:
          description: The hero whose sheet is wanted.
          $ref: '#/components/schemas/FdbHero'
        label:
          type: string
          description: What the sheet is for. It is returned unchanged.
          minLength: 0
          maxLength: 200
        dc:
          type: integer
          description: The Difficulty Class for every entry. Without one, there are no chances.
          minimum: -1000
          maximum: 1000
      required:
      - hero
      additionalProperties: false
    FdbSideOdds:
      title: FdbSideOdds
      description: One side's odds. They are not products of its members' odds, which are not independent.
      type: object
      properties:
        side:
          description: The side as its first member sent it, or null.
          anyOf:
          - type: string
          - type: 'null'
        participants:
          description: Its members' indexes.
          type: array
          items:
            type: integer
        all_win:
          description: Every member wins.
          $ref: '#/components/schemas/Chance'
        any_win:
          description: At least one member wins.
          $ref: '#/components/schemas/Chance'
        none_lose:
          description: Every member wins or ties.
          $ref: '#/components/schemas/Chance'
      required:
      - side
      - participants
      - all_win
      - any_win
      - none_lose
    FdbSkill:
      title: FdbSkill
      description: One skill.
      type: object
      properties:
        name:
          type: string
          enum:
          - climb
          - parkour
          - sneak
          - swim
          - tinker
          - wriggle
          - create
          - emote
          - inspect
          - recall
          - scavenge
          - tend
          - spear
          - club
          - dagger
          - striking
          - grappling
          - evading
          - sight
          - sound
          - scent
          - space
          - social
          - sixth
          description: What to send as `skill`.
        group:
          type: string
          description: The group that it belongs to.
          enum:
          - athletic
          - cerebral
          - combat
          - sensory
        description:
          description: What it is for.
          type: string
        needs_knowledge:
          description: Whether it works only on a known subject.
          type: boolean
      required:
      - name
      - group
      - description
      - needs_knowledge
    FdbSkillAttributes:
      type: object
      properties:
        climb:
          type: string
          description: The usual attribute for climb.
          enum:
          - strength
          - dexterity
          - constitution
          - intelligence
          - wisdom
          - charisma
        parkour:
          type: string
          description: The usual attribute for parkour.
          enum:
          - strength
          - dexterity
          - constitution
          - intelligence
          - wisdom
          - charisma
        sneak:
          type: string
          description: The usual attribute for sneak.
          enum:
          - strength
          - dexterity
          - constitution
          - intelligence
          - wisdom
          - charisma
        swim:
          type: string
          description: The usual attribute for swim.
          enum:
          - strength
          - dexterity
          - constitution
          - intelligence
          - wisdom
          - charisma
        tinker:
          type: string
          description: The usual attribute for tinker.
          enum:
          - strength
          - dexterity
          - constitution
          - intelligence
          - wisdom
          - charisma
        wriggle:
          type: string
          description: The usual attribute for wriggle.
          enum:
          - strength
          - dexterity
          - constitution
          - intelligence
          - wisdom
          - charisma
        create:
          type: string
          description: The usual attribute for create.
          enum:
          - strength
          - dexterity
          - constitution
          - intelligence
          - wisdom
          - charisma
        emote:
          type: string
          description: The usual attribute for emote.
          enum:
          - strength
          - dexterity
          - constitution
          - intelligence
          - wisdom
          - charisma
        inspect:
          type: string
          description: The usual attribute for inspect.
          enum:
          - strength
          - dexterity
          - constitution
          - intelligence
          - wisdom
          - charisma
        recall:
          type: string
          description: The usual attribute for recall.
          enum:
          - strength
          - dexterity
          - constitution
          - intelligence
          - wisdom
          - charisma
        scavenge:
          type: string
          description: The usual attribute for scavenge.
          enum:
          - strength
          - dexterity
          - constitution
          - intelligence
          - wisdom
          - charisma
        tend:
          type: string
          description: The usual attribute for tend.
          enum:
          - strength
          - dexterity
          - constitution
          - intelligence
          - wisdom
          - charisma
        spear:
          type: string
          description: The usual attribute for spear.
          enum:
          - strength
          - dexterity
          - constitution
          - intelligence
          - wisdom
          - charisma
        club:
          type: string
          description: The usual attribute for club.
          enum:
          - strength
          - dexterity
          - constitution
          - intelligence
          - wisdom
          - charisma
        dagger:
          type: string
          description: The usual attribute for dagger.
          enum:
          - strength
          - dexterity
          - constitution
          - intelligence
          - wisdom
          - charisma
        striking:
          type: string
          description: The usual attribute for striking.
          enum:
          - strength
          - dexterity
          - constitution
          - intelligence
          - wisdom
          - charisma
        grappling:
          type: string
          description: The usual attribute for grappling.
          enum:
          - strength
          - dexterity
          - constitution
          - intelligence
          - wisdom
          - charisma
        evading:
          type: string
          description: The usual attribute for evading.
          enum:
          - strength
          - dexterity
          - constitution
          - intelligence
          - wisdom
          - charisma
        sight:
          type: string
          description: The usual attribute for sight.
          enum:
          - strength
          - dexterity
          - constitution
          - intelligence
          - wisdom
          - charisma
        sound:
          type: string
          description: The usual attribute for sound.
          enum:
          - strength
          - dexterity
          - constitution
          - intelligence
          - wisdom
          - charisma
        scent:
          type: string
          description: The usual attribute for scent.
          enum:
          - strength
          - dexterity
          - constitution
          - intelligence
          - wisdom
          - charisma
        space:
          type: string
          description: The usual attribute for space.
          enum:
          - strength
          - dexterity
          - constitution
          - intelligence
          - wisdom
          - charisma
        social:
          type: string
          description: The usual attribute for social.
          enum:
          - strength
          - dexterity
          - constitution
          - intelligence
          - wisdom
          - charisma
        sixth:
          type: string
          description: The usual attribute for sixth.
          enum:
          - strength
          - dexterity
          - constitution
          - intelligence
          - wisdom
          - charisma
      additionalProperties: false
    FdbSkillEntries:
      title: FdbSkillEntries
      description: The 24 skills.
      type: object
      properties:
        climb:
          description: Climb.
          $ref: '#/components/schemas/FdbSkillEntry'
        parkour:
          description: Parkour.
          $ref: '#/components/schemas/FdbSkillEntry'
        sneak:
          description: Sneak.
          $ref: '#/components/schemas/FdbSkillEntry'
        swim:
          description: Swim.
          $ref: '#/components/schemas/FdbSkillEntry'
        tinker:
          description: Tinker.
          $ref: '#/components/schemas/FdbSkillEntry'
        wriggle:
          description: Wriggle.
          $ref: '#/components/schemas/FdbSkillEntry'
        create:
          description: Create.
          $ref: '#/components/schemas/FdbSkillEntry'
        emote:
          description: Emote.
          $ref: '#/components/schemas/FdbSkillEntry'
        inspect:
          description: Inspect.
          $ref: '#/components/schemas/FdbSkillEntry'
        recall:
          description: Recall.
          $ref: '#/components/schemas/FdbSkillEntry'
        scavenge:
          description: Scavenge.
          $ref: '#/components/schemas/FdbSkillEntry'
        tend:
          description: Tend.
          $ref: '#/components/schemas/FdbSkillEntry'
        spear:
          description: Spear.
          $ref: '#/components/schemas/FdbSkillEntry'
        club:
          description: Club.
          $ref: '#/components/schemas/FdbSkillEntry'
        dagger:
          description: Dagger.
          $ref: '#/components/schemas/FdbSkillEntry'
        striking:
          description: Striking.
          $ref: '#/components/schemas/FdbSkillEntry'
        grappling:
          description: Grappling.
          $ref: '#/components/schemas/FdbSkillEntry'
        evading:
          description: Evading.
          $ref: '#/components/schemas/FdbSkillEntry'
        sight:
          description: Sight.
          $ref: '#/components/schemas/FdbSkillEntry'
        sound:
          description: Sound.
          $ref: '#/components/schemas/FdbSkillEntry'
        scent:
          description: Scent.
          $ref: '#/components/schemas/FdbSkillEntry'
        space:
          description: Space.
          $ref: '#/components/schemas/FdbSkillEntry'
        social:
          description: Social.
          $ref: '#/components/schemas/FdbSkillEntry'
        sixth:
          description: Sixth.
          $ref: '#/components/schemas/FdbSkillEntry'
      required:
      - climb
      - parkour
      - sneak
      - swim
      - tinker
      - wriggle
      - create
      - emote
      - inspect
      - recall
      - scavenge
      - tend
      - spear
      - club
      - dagger
      - striking
      - grappling
      - evading
      - sight
      - sound
      - scent
      - space
      - social
      - sixth
    FdbSkillEntry:
      title: FdbSkillEntry
      description: A skill, and its checks.
      type: object
      properties:
        rank:
          type: string
          description: The hero's rank.
          enum:
          - expert
          - familiar
          - trained
          - unfamiliar
        usual_attribute:
          description: From `skill_attributes`, or null.
          anyOf:
          - type: string
            enum:
            - strength
            - dexterity
            - constitution
            - intelligence
            - wisdom
            - charisma
          - type: 'null'
        attributes:
          description: Its check with each attribute.
          $ref: '#/components/schemas/FdbEntries'
      required:
      - rank
      - usual_attribute
      - attributes
    FdbSkillRanks:
      type: object
      properties:
        climb:
          type: string
          description: The rank in climb.
          enum:
          - unfamiliar
          - familiar
          - trained
          - expert
        parkour:
          type: string
          description: The rank in parkour.
          enum:
          - unfamiliar
          - familiar
          - trained
          - expert
        sneak:
          type: string
          description: The rank in sneak.
          enum:
          - unfamiliar
          - familiar
          - trained
          - expert
        swim:
          type: string
          description: The rank in swim.
          enum:
          - unfamiliar
          - familiar
          - trained
          - expert
        tinker:
          type: string
          description: The rank in tinker.
          enum:
          - unfamiliar
          - familiar
          - trained
          - expert
        wriggle:
          type: string
          description: The rank in wriggle.
          enum:
          - unfamiliar
          - familiar
          - trained
          - expert
        create:
          type: string
          description: The rank in create.
          enum:
          - unfamiliar
          - familiar
          - trained
          - expert
        emote:
          type: string
          description: The rank in emote.
          enum:
          - unfamiliar
          - familiar
          - trained
          - expert
        inspect:
          type: string
          description: The rank in inspect.
          enum:
          - unfamiliar
          - familiar
          - trained
          - expert
        recall:
          type: string
          description: The rank in recall.
          enum:
          - unfamiliar
          - familiar
          - trained
          - expert
        scavenge:
          type: string
          description: The rank in scavenge.
          enum:
          - unfamiliar
          - familiar
          - trained
          - expert
        tend:
          type: string
          description: The rank in tend.
          enum:
          - unfamiliar
          - familiar
          - trained
          - expert
        spear:
          type: string
          description: The rank in spear.
          enum:
          - unfamiliar
          - familiar
          - trained
          - expert
        club:
          type: string
          description: The rank in club.
          enum:
          - unfamiliar
          - familiar
          - trained
          - expert
        dagger:
          type: string
          description: The rank in dagger.
          enum:
          - unfamiliar
          - familiar
          - trained
          - expert
        striking:
          type: string
          description: The rank in striking.
          enum:
          - unfamiliar
          - familiar
          - trained
          - expert
        grappling:
          type: string
          description: The rank in grappling.
          enum:
          - unfamiliar
          - familiar
          - trained
          - expert
        evading:
          type: string
          description: The rank in evading.
          enum:
          - unfamiliar
          - familiar
          - trained
          - expert
        sight:
          type: string
          description: The rank in sight.
          enum:
          - unfamiliar
          - familiar
          - trained
          - expert
        sound:
          type: string
          description: The rank in sound.
          enum:
          - unfamiliar
          - familiar
          - trained
          - expert
        scent:
          type: string
          description: The rank in scent.
          enum:
          - unfamiliar
          - familiar
          - trained
          - expert
        space:
          type: string
          description: The rank in space.
          enum:
          - unfamiliar
          - familiar
          - trained
          - expert
        social:
          type: string
          description: The rank in social.
          enum:
          - unfamiliar
          - familiar
          - trained
          - expert
        sixth:
          type: string
          description: The rank in sixth.
          enum:
          - unfamiliar
          - familiar
          - trained
          - expert
      additionalProperties: false
    FdbSkills:
      title: FdbSkills
      description: Every skill.
      type: object
      properties:
        skills:
          description: The 24 skills, group by group.
          type: array
          items:
            $ref: '#/components/schemas/FdbSkill'
      required:
      - skills
    GetFdbCommandOddsItem:
      type: object
      properties:
        path:
          type: string
          enum:
          - /fdb/command/odds
          pattern: ^/fdb/command/odds$
          description: The operation's path.
        body:
          $ref: '#/components/schemas/FdbCommandRequest'
          description: The request that its own endpoint takes.
      required:
      - path
      - body
      additionalProperties: false
    GetFdbCommandOddsResult:
      title: GetFdbCommandOddsResult
      type: object
      properties:
        path:
          type: string
          enum:
          - /fdb/command/odds
          pattern: ^/fdb/command/odds$
          description: The operation's path.
        body:
          description: The response that its own endpoint would give.
          $ref: '#/components/schemas/FdbCheckOdds'
      required:
      - path
      - body
    GetPteCommandOddsItem:
      type: object
      properties:
        path:
          type: string
          enum:
          - /pte/command/odds
          pattern: ^/pte/command/odds$
          description: The operation's path.
        body:
          $ref: '#/components/schemas/PteCommandRequest'
          description: The request that its own endpoint takes.
      required:
      - path
      - body
      additionalProperties: false
    GetPteCommandOddsResult:
      title: GetPteCommandOddsResult
      type: object
      properties:
        path:
          type: string
          enum:
          - /pte/command/odds
          pattern: ^/pte/command/odds$
          description: The operation's path.
        body:
          description: The response that its own endpoint would give.
          $ref: '#/components/schemas/PteCheckOdds'
      required:
      - path
      - body
    Health:
      title: Health
      description: The service is up.
      type: object
      properties:
        status:
          type: string
          description: Always `ok`.
          enum:
          - ok
        version:
          description: The release that answered.
          type: string
      required:
      - status
      - version
    Problem:
      title: Problem
      description: An error, in the format of RFC 9457.
      type: object
      properties:
        title:
          description: The name of the HTTP status.
          type: string
        status:
          description: The HTTP status.
          type: integer
        detail:
          description: What went wrong, for a person to read.
          type: string
      required:
      - title
      - status
      - detail
    PteCheck:
      title: PteCheck
      description: A resolved Paths to Eternity check.
      type: object
      properties:
        summary:
          description: One line of plain, unescaped English for a chat log. Its wording may change.
          type: string
        seed:
          description: Send it with the same request to get the same response. It is null if no seed was
            sent and the service rolled nothing.
          anyOf:
          - type: string
          - type: 'null'
        label:
          description: The label as sent, or null.
          anyOf:
          - type: string
          - type: 'null'
        name:
          description: The name that was sent, or else the hero's name, or null.
          anyOf:
          - type: string
          - type: 'null'
        outcome:
          type: string
          description: The outcome of the check.
          enum:
          - critical_failure
          - critical_success
          - failure
          - success
        success:
          description: True for a success, critical or not.
          type: boolean
        result:
          description: The kept die plus the Bane; 1 or 20 in a total mode.
          type: integer
        natural:
          description: The kept die. Null in a total mode.
          anyOf:
          - type: integer
          - type: 'null'
        bane:
          description: The Bane that was added, so 0 in a total mode.
          type: integer
        success_rating:
          description: The Success Rating that was used.
          type: integer
        critical_rating:
          description: The Critical Rating that was used.
          type: integer
        mode:
          type: string
          description: The mode, after sources of advantage and disadvantage cancel.
          enum:
          - advantage
          - disadvantage
          - double_advantage
          - double_disadvantage
          - normal
          - total_advantage
          - total_disadvantage
        dice:
          description: Every die, in the order rolled.
          type: array
          items:
            $ref: '#/components/schemas/Die'
      required:
      - summary
      - seed
      - label
      - name
      - outcome
      - success
      - result
      - natural
      - bane
      - success_rating
      - critical_rating
      - mode
      - dice
    PteCheckItem:
      type: object
      properties:
        path:
          type: string
          enum:
          - /pte/check
          pattern: ^/pte/check$
          description: The operation's path.
        body:
          $ref: '#/components/schemas/PteCheckRequest'
          description: The request that its own endpoint takes.
      required:
      - path
      - body
      additionalProperties: false
    PteCheckOdds:
      title: PteCheckOdds
      description: The exact odds of a Paths to Eternity check.
      type: object
      properties:
        summary:
          description: One line of plain, unescaped English for a chat log. Its wording may change.
          type: string
        label:
          description: The label as sent, or null.
          anyOf:
          - type: string
          - type: 'null'
        name:
          description: The name that was sent, or else the hero's name, or null.
          anyOf:
          - type: string
          - type: 'null'
        success_rating:
          description: The Success Rating that was used.
          type: integer
        mode:
          type: string
          description: The mode, after sources of advantage and disadvantage cancel.
          enum:
          - advantage
          - disadvantage
          - double_advantage
          - double_disadvantage
          - normal
          - total_advantage
          - total_disadvantage
        success:
          description: The chance of a success, critical or not.
          $ref: '#/components/schemas/Chance'
        outcomes:
          description: The chance of each outcome.
          $ref: '#/components/schemas/PteOutcomeChances'
        distribution:
          description: The chance of each possible result, from lowest to highest. They sum to 1.
          type: array
          items:
            $ref: '#/components/schemas/PteResultChance'
        mean:
          format: double
          description: The mean result.
          type: number
      required:
      - summary
      - label
      - name
      - success_rating
      - mode
      - success
      - outcomes
      - distribution
      - mean
    PteCheckOddsItem:
      type: object
      properties:
        path:
          type: string
          enum:
          - /pte/check/odds
          pattern: ^/pte/check/odds$
          description: The operation's path.
        body:
          $ref: '#/components/schemas/PteCheckRequest'
          description: The request that its own endpoint takes.
      required:
      - path
      - body
      additionalProperties: false
    PteCheckOddsResult:
      title: PteCheckOddsResult
      type: object
      properties:
        path:
          type: string
          enum:
          - /pte/check/odds
          pattern: ^/pte/check/odds$
          description: The operation's path.
        body:
          description: The response that its own endpoint would give.
          $ref: '#/components/schemas/PteCheckOdds'
      required:
      - path
      - body
    PteCheckRequest:
      type: object
      properties:
        seed:
          type: string
          description: The same seed gives the same dice, for ever. An integer is read as its decimal
            text. Omit it, and the service draws one and returns it.
          minLength: 1
          maxLength: 256
        label:
          type: string
          description: What the roll is for. It is returned unchanged, and it starts the summary.
          minLength: 0
          maxLength: 200
        success_rating:
          type: integer
          description: A result at or under this succeeds.
          minimum: -1000
          maximum: 1000
        critical_rating:
          type: integer
          description: 'A result at or under this is a critical success. Default 0: none.'
          minimum: -1000
          maximum: 1000
        advantage:
          type: integer
          description: Sources of advantage. Each cancels one of disadvantage. Default 0. `true` is read
            as 1, `false` as 0.
          minimum: 0
          maximum: 1000
        disadvantage:
          type: integer
          description: Sources of disadvantage. Default 0. `true` is read as 1, `false` as 0.
          minimum: 0
          maximum: 1000
        bane:
          type: integer
          description: An amount added to the kept die. Default 0.
          minimum: 0
          maximum: 1000
        faces:
          type: array
          description: The faces of d20 that are already rolled. Send exactly as many as the roll needs,
            and no seed.
          minItems: 0
          maxItems: 100
          items:
            type: integer
            description: One face.
            minimum: 1
            maximum: 20
        name:
          type: string
          description: Who rolls. The summary uses this name. With a hero, the default is the hero's.
          minLength: 0
          maxLength: 200
      required:
      - success_rating
      additionalProperties: false
    PteCheckResult:
      title: PteCheckResult
      type: object
      properties:
        path:
          type: string
          enum:
          - /pte/check
          pattern: ^/pte/check$
          description: The operation's path.
        body:
          description: The response that its own endpoint would give.
          $ref: '#/components/schemas/PteCheck'
      required:
      - path
      - body
    PteCommandRequest:
      type: object
      properties:
        seed:
          type: string
          description: The same seed gives the same dice, for ever. An integer is read as its decimal
            text. Omit it, and the service draws one and returns it.
          minLength: 1
          maxLength: 256
        label:
          type: string
          description: What the roll is for. It is returned unchanged, and it starts the summary.
          minLength: 0
          maxLength: 200
        command:
          type: string
          description: A chat line, as the player typed it. An error in the line points here, and its
            `detail` is written for the player.
          minLength: 0
          maxLength: 400
        faces:
          type: array
          description: The faces of d20 that are already rolled. Send exactly as many as the roll needs,
            and no seed.
          minItems: 0
          maxItems: 100
          items:
            type: integer
            description: One face.
            minimum: 1
            maximum: 20
        name:
          type: string
          description: Who rolls. The summary uses this name. With a hero, the default is the hero's.
          minLength: 0
          maxLength: 200
        advantage:
          type: integer
          description: The GM's sources of advantage, which are added to the line's. Default 0. `true`
            is read as 1, `false` as 0.
          minimum: 0
          maximum: 1000
        disadvantage:
          type: integer
          description: The GM's sources of disadvantage, which are added to the line's. Default 0. `true`
            is read as 1, `false` as 0.
          minimum: 0
          maximum: 1000
        bane:
          type: integer
          description: The GM's Bane, which is added to the line's. Default 0.
          minimum: 0
          maximum: 1000
      required:
      - command
      additionalProperties: false
    PteOutcomeChances:
      title: PteOutcomeChances
      description: The chance of each outcome. They sum to 1.
      type: object
      properties:
        critical_success:
          description: A critical success.
          $ref: '#/components/schemas/Chance'
        success:
          description: A success that is not critical.
          $ref: '#/components/schemas/Chance'
        failure:
          description: A failure that is not critical.
          $ref: '#/components/schemas/Chance'
        critical_failure:
          description: A critical failure.
          $ref: '#/components/schemas/Chance'
      required:
      - critical_success
      - success
      - failure
      - critical_failure
    PteResultChance:
      title: PteResultChance
      description: How likely one result is.
      type: object
      properties:
        probability:
          format: double
          description: 'From 0 to 1: the nearest float to `fraction`.'
          type: number
        fraction:
          description: Exact and in lowest terms, such as `39/400`, `0/1` or `1/1`.
          type: string
        value:
          description: The value.
          type: integer
        outcome:
          type: string
          description: The outcome of that result.
          enum:
          - critical_failure
          - critical_success
          - failure
          - success
      required:
      - probability
      - fraction
      - value
      - outcome
    RollFdbCommandItem:
      type: object
      properties:
        path:
          type: string
          enum:
          - /fdb/command
          pattern: ^/fdb/command$
          description: The operation's path.
        body:
          $ref: '#/components/schemas/FdbCommandRequest'
          description: The request that its own endpoint takes.
      required:
      - path
      - body
      additionalProperties: false
    RollFdbCommandResult:
      title: RollFdbCommandResult
      type: object
      properties:
        path:
          type: string
          enum:
          - /fdb/command
          pattern: ^/fdb/command$
          description: The operation's path.
        body:
          description: The response that its own endpoint would give.
          $ref: '#/components/schemas/FdbCheck'
      required:
      - path
      - body
    RollPteCommandItem:
      type: object
      properties:
        path:
          type: string
          enum:
          - /pte/command
          pattern: ^/pte/command$
          description: The operation's path.
        body:
          $ref: '#/components/schemas/PteCommandRequest'
          description: The request that its own endpoint takes.
      required:
      - path
      - body
      additionalProperties: false
    RollPteCommandResult:
      title: RollPteCommandResult
      type: object
      properties:
        path:
          type: string
          enum:
          - /pte/command
          pattern: ^/pte/command$
          description: The operation's path.
        body:
          description: The response that its own endpoint would give.
          $ref: '#/components/schemas/PteCheck'
      required:
      - path
      - body
    ValidationProblem:
      title: ValidationProblem
      description: A request that is JSON, but not one that the service can resolve.
      type: object
      properties:
        title:
          description: The name of the HTTP status.
          type: string
        status:
          description: The HTTP status.
          type: integer
        detail:
          description: What went wrong, for a person to read.
          type: string
        errors:
          description: 'What to fix: the first 50 errors.'
          type: array
          items:
            $ref: '#/components/schemas/Fault'
      required:
      - title
      - status
      - detail
      - errors
    ValueChance:
      title: ValueChance
      description: How likely one value is.
      type: object
      properties:
        probability:
          format: double
          description: 'From 0 to 1: the nearest float to `fraction`.'
          type: number
        fraction:
          description: Exact and in lowest terms, such as `39/400`, `0/1` or `1/1`.
          type: string
        value:
          description: The value.
          type: integer
      required:
      - probability
      - fraction
      - value
  responses:
    ContentTooLarge:
      description: The body is larger than 1 MiB.
      headers:
        X-Request-ID:
          $ref: '#/components/headers/RequestId'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            title: Content Too Large
            status: 413
            detail: Send a body of at most 1048576 bytes (1 MiB).
    UnsupportedMediaType:
      description: The body is compressed.
      headers:
        X-Request-ID:
          $ref: '#/components/headers/RequestId'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            title: Unsupported Media Type
            status: 415
            detail: Send the body uncompressed, not in the encoding "gzip".
    UnprocessableContent:
      description: The request is not valid. `errors` says what to send instead.
      headers:
        X-Request-ID:
          $ref: '#/components/headers/RequestId'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/ValidationProblem'
          example:
            title: Unprocessable Content
            status: 422
            detail: '/lable: There is no field "lable" here. Did you mean "label"?'
            errors:
            - pointer: /lable
              code: unknown_field
              detail: There is no field "lable" here. Did you mean "label"?
              reason: misspelled_field
              params:
                field: lable
                suggestion: label
    ServiceUnavailable:
      description: The service is overloaded. Retry after `Retry-After` seconds.
      headers:
        X-Request-ID:
          $ref: '#/components/headers/RequestId'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            title: Service Unavailable
            status: 503
            detail: The service is overloaded. Send this again soon.
    Error:
      description: Any other error.
      headers:
        X-Request-ID:
          $ref: '#/components/headers/RequestId'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            title: Method Not Allowed
            status: 405
            detail: Send OPTIONS or POST to this path, not "GET".
  headers:
    RequestId:
      description: 'The id that was sent, if it is 1 to 128 of `A-Z a-z 0-9 . _ : -`, or a new id.'
      schema:
        type: string
