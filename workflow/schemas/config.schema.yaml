# Written by `make schema` from src/sw2v/config/settings.py.
$schema: https://json-schema.org/draft/2020-12/schema
$defs:
  CompletionSettings:
    additionalProperties: false
    description: How every sense of the lexicon gets a vector.
    properties:
      enabled:
        default: true
        description: False keeps the vectors as trained, which is the paper's model.
        title: Enabled
        type: boolean
      sense_order:
        default: true
        description: Use the lexicon's order of a word's senses. WordNet's comes from hand-tagged text.
        title: Sense Order
        type: boolean
      examples:
        default: true
        description: Use the lexicon's example sentences.
        title: Examples
        type: boolean
    title: CompletionSettings
    type: object
  ConnectSettings:
    additionalProperties: false
    description: How mentions in the corpus are linked to senses.
    properties:
      delta:
        default: 100
        description: 'The paper''s delta: higher links more mentions, lower links them more precisely.'
        exclusiveMinimum: 0
        title: Delta
        type: number
      unit:
        default: paragraph
        description: The stretch of text within which senses support each other.
        enum:
        - sentence
        - paragraph
        title: Unit
        type: string
    title: ConnectSettings
    type: object
  DefinitionSettings:
    additionalProperties: false
    description: How definitions are found and which of them make the glossary.
    properties:
      seeds:
        anyOf:
        - type: string
        - items:
            type: string
          type: array
        default: []
        description: 'Labelled sentences that adapt the shipped tagger: `wcl`, `deft` (its training set),
          or

          CSV/TSV files of `sentence` and `label`. `wordnet` adds nothing: the tagger knows it.'
        title: Seeds
      pool:
        anyOf:
        - type: string
        - items:
            type: string
          type: array
        default: []
        description: 'Unlabelled text to bootstrap `seeds` on, named as `corpus` is. Empty: the corpus
          itself.'
        title: Pool
      pool_size:
        default: 6000
        description: The most sentences of the pool that the extractor samples.
        minimum: 0
        title: Pool Size
        type: integer
      iterations:
        default: 200
        description: Iterations of the paper's system (target `bootstrap`). Also caps `rounds`.
        minimum: 0
        title: Iterations
        type: integer
      batch:
        default: 1
        description: Sentences of each label that the paper's system takes in an iteration.
        minimum: 1
        title: Batch
        type: integer
      updates:
        default:
        - 100
        description: Iterations at which the paper's system recomputes every word's statistics.
        items:
          minimum: 1
          type: integer
        title: Updates
        type: array
      paper_seeds:
        anyOf:
        - type: string
        - items:
            type: string
          type: array
        default: []
        description: 'Seeds of the paper''s system. Empty: `seeds`, or `wcl` if there are none but `wordnet`.'
        title: Paper Seeds
      rounds:
        default: 3
        description: The most iterations of the extractor, which stops earlier by itself.
        minimum: 0
        title: Rounds
        type: integer
      round_size:
        default: 150
        description: Sentences of each label that the extractor takes in an iteration.
        minimum: 1
        title: Round Size
        type: integer
      tests:
        anyOf:
        - type: string
        - items:
            type: string
          type: array
        default:
        - w00
        - deft
        description: 'Labelled sets to score on: `w00`, `deft` (its test set), or files as for `seeds`.

          Unless the seeds are downloaded too, `all` uses the default two only if they are at hand.'
        title: Tests
      min_score:
        default: 0.15
        description: Glossary entries that score lower are left out.
        maximum: 1
        minimum: 0
        title: Min Score
        type: number
      max_parsed:
        default: 100000
        description: The most sentences that the tagger reads for the glossary; the most promising go
          first.
        minimum: 1
        title: Max Parsed
        type: integer
    title: DefinitionSettings
    type: object
  EvaluationSettings:
    additionalProperties: false
    description: What is scored, and on what.
    properties:
      systems:
        default:
        - default
        description: 'The systems to build and score: `default`, `strict` or one of the study''s.'
        items:
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.-]*$
          type: string
        minItems: 1
        title: Systems
        type: array
      benchmarks:
        default:
        - simlex
        - ws353
        - semcor
        description: 'The public benchmarks to run. `wsd` is the five unified all-words sets. Another
          language''s

          own takes the place of English ones.'
        items:
          enum:
          - simlex
          - ws353
          - men
          - ws-sim
          - rg65
          - simverb
          - semeval17-it
          - scws
          - wic
          - semcor
          - wsd
          - ontonotes
          type: string
        title: Benchmarks
        type: array
      pairs:
        anyOf:
        - type: string
        - items:
            type: string
          type: array
        default: []
        description: 'Your own word similarity files: two words and a score on each line.'
        title: Pairs
      sense_pairs:
        default: {}
        description: Your own sense clustering data sets, by name.
        patternProperties:
          ^[A-Za-z0-9][A-Za-z0-9_.-]*$:
            $ref: '#/$defs/SensePairFiles'
        title: Sense Pairs
        type: object
      field_senses:
        anyOf:
        - type: string
        - items:
            type: string
          type: array
        default: []
        description: 'Your own lists of what nouns mean in the corpus: a `noun` and its `synsets` on each
          line.'
        title: Field Senses
      chapters:
        anyOf:
        - type: string
        - items:
            type: string
          type: array
        default: []
        description: Books as JSON lines with `chapter`, `text` and bold `terms`, whose neighbours are
          scored.
        title: Chapters
      rare_senses:
        anyOf:
        - type: string
        - items:
            type: string
          type: array
        default: []
        description: Sentences in the format of CoarseWSD as JSON lines, scored by the mean over senses.
        title: Rare Senses
      glossary:
        anyOf:
        - minLength: 1
          type: string
        - type: 'null'
        default: null
        description: 'A reference glossary, such as a book''s own: a CSV or TSV of `term` and `definition`.
          The

          extracted one is scored against it.'
        title: Glossary
      vectors:
        default: {}
        description: 'Other systems to score on word similarity, by name: word2vec text or binary files.'
        patternProperties:
          ^[A-Za-z0-9][A-Za-z0-9_.-]*$:
            minLength: 1
            type: string
        title: Vectors
        type: object
      semcor_documents:
        default: 20
        description: How many of SemCor's 186 fully tagged documents to use, evenly spread.
        maximum: 186
        minimum: 1
        title: Semcor Documents
        type: integer
      development_only:
        default: false
        description: Score only the sets and parts of sets on which settings may be chosen.
        title: Development Only
        type: boolean
      resamples:
        default: 1000
        description: Bootstrap samples behind each 95% interval; 0 leaves the intervals out.
        maximum: 100000
        minimum: 0
        title: Resamples
        type: integer
    title: EvaluationSettings
    type: object
  NetworkSettings:
    additionalProperties: false
    description: The edges, besides the lexicon's own relations, through which senses support each other.
    properties:
      gloss_edges:
        default: first
        description: 'Join each synset to the likeliest sense of each word of its definition. `first`
          favours a

          word''s first senses; `unordered` uses neither sense order nor counts.'
        enum:
        - first
        - unordered
        - none
        title: Gloss Edges
        type: string
      edges:
        anyOf:
        - type: string
        - items:
            type: string
          type: array
        default: []
        description: 'Files or catalogue names of further edges: pairs in CSV or TSV, or SyntagNet''s
          YAML.'
        title: Edges
    title: NetworkSettings
    type: object
  SensePairFiles:
    additionalProperties: false
    description: Pairs of synset ids of any network, each labelled 1 (merge) or 0 (keep apart).
    properties:
      tuning:
        description: The pairs on which the threshold is chosen.
        minLength: 1
        title: Tuning
        type: string
      test:
        description: The pairs that are scored.
        minLength: 1
        title: Test
        type: string
    required:
    - tuning
    - test
    title: SensePairFiles
    type: object
  StudySettings:
    additionalProperties: false
    description: The experiments of the SW2V paper, which the `study` target runs.
    properties:
      configurations:
        default:
        - words-words
        - words-senses
        - words-both
        - senses-words
        - senses-senses
        - senses-both
        - both-words
        - both-senses
        - both-both
        description: Table 1's systems, as INPUT-OUTPUT.
        items:
          enum:
          - words-words
          - words-senses
          - words-both
          - senses-words
          - senses-senses
          - senses-both
          - both-words
          - both-senses
          - both-both
          type: string
        minItems: 1
        title: Configurations
        type: array
      systems:
        default: {}
        description: 'More systems for Tables 1 and 3, by name: changes to the paper''s best configuration,
          such

          as `{window-5: {training: {window: 5}}}`.'
        patternProperties:
          ^[A-Za-z0-9][A-Za-z0-9_.-]*$:
            additionalProperties: true
            type: object
        title: Systems
        type: object
      seeds:
        default: []
        description: More seeds with which to repeat Table 1.
        items:
          type: integer
        title: Seeds
        type: array
      corpora:
        default: {}
        description: More corpora on which to repeat Table 3, by name.
        patternProperties:
          ^[A-Za-z0-9][A-Za-z0-9_.-]*$:
            anyOf:
            - type: string
            - items:
                type: string
              type: array
        title: Corpora
        type: object
      deltas:
        default:
        - 25
        - 50
        - 100
        - 200
        - 400
        - 1000
        description: The values of delta whose links are scored on SemCor.
        items:
          exclusiveMinimum: 0
          type: number
        minItems: 1
        title: Deltas
        type: array
      linker_tokens:
        default: 5000000
        description: Table 2 uses this much of the corpus, since PageRank is slow.
        minimum: 1
        title: Linker Tokens
        type: integer
      linker_configurations:
        default:
        - words-words
        - words-senses
        - words-both
        - senses-words
        - senses-senses
        - senses-both
        - both-words
        - both-senses
        - both-both
        description: The configurations among which Table 2 picks each linker's best.
        items:
          enum:
          - words-words
          - words-senses
          - words-both
          - senses-words
          - senses-senses
          - senses-both
          - both-words
          - both-senses
          - both-both
          type: string
        minItems: 1
        title: Linker Configurations
        type: array
      neighbours:
        default:
        - company.n.02
        - school.n.07
        description: Table 6's synsets.
        items:
          type: string
        title: Neighbours
        type: array
      training:
        additionalProperties: true
        default: {}
        description: Changes to the training settings of the paper's systems and their rivals, for a trial
          run.
        title: Training
        type: object
    title: StudySettings
    type: object
  TextSettings:
    additionalProperties: false
    description: How documents are read and split into tokens.
    properties:
      layout:
        default: auto
        description: '`lines`: one paragraph a line. `wrapped`: blank lines end paragraphs. `auto` tells
          which.'
        enum:
        - auto
        - lines
        - wrapped
        title: Layout
        type: string
      lowercase:
        default: true
        description: Whether words that differ only in case are one word.
        title: Lowercase
        type: boolean
      field:
        default: text
        description: The key or column of the text in JSON, CSV and Parquet; `a.b` reaches into an object.
        minLength: 1
        title: Field
        type: string
      encoding:
        default: utf-8
        description: The encoding of text files that do not name their own, such as `cp1252` or `utf-16`.
        title: Encoding
        type: string
      long_tokens:
        default: refuse
        description: What to do with an unbroken run of more than 1,000 letters or digits.
        enum:
        - refuse
        - skip
        title: Long Tokens
        type: string
    title: TextSettings
    type: object
  TrainingSettings:
    additionalProperties: false
    description: How words and senses are trained together.
    properties:
      input:
        default: both
        description: What forms the hidden state.
        enum:
        - words
        - senses
        - both
        title: Input
        type: string
      output:
        default: both
        description: What is predicted.
        enum:
        - words
        - senses
        - both
        title: Output
        type: string
      units:
        default: synsets
        description: Whether a lemma and synset together, or a synset alone, gets a vector.
        enum:
        - senses
        - synsets
        title: Units
        type: string
      architecture:
        default: cbow
        description: Predict from the mean of the context, or from each of its tokens.
        enum:
        - cbow
        - skipgram
        title: Architecture
        type: string
      loss:
        default: negative
        description: Hierarchical softmax or negative sampling.
        enum:
        - hierarchical
        - negative
        title: Loss
        type: string
      dimensions:
        default: 300
        description: The length of a vector.
        maximum: 4096
        minimum: 1
        title: Dimensions
        type: integer
      window:
        default: 8
        description: The most tokens on each side that count as context.
        maximum: 100
        minimum: 1
        title: Window
        type: integer
      epochs:
        default: 5
        description: Passes over the corpus.
        minimum: 1
        title: Epochs
        type: integer
      min_count:
        default: 5
        description: Words and senses seen fewer times are left out of training.
        minimum: 1
        title: Min Count
        type: integer
      sample:
        default: 0.0001
        description: Words more frequent than this share of the corpus are thinned out; 0 keeps all.
        exclusiveMaximum: 1
        minimum: 0
        title: Sample
        type: number
      negative:
        default: 5
        description: 'Noise samples for each target, with `loss: negative`.'
        maximum: 64
        minimum: 1
        title: Negative
        type: integer
      rate:
        anyOf:
        - exclusiveMinimum: 0
          type: number
        - type: 'null'
        default: null
        description: 'The first learning rate, which falls linearly. Unset: 0.05 for CBOW, 0.025 for skip-gram.'
        title: Rate
    title: TrainingSettings
    type: object
additionalProperties: false
description: The config of an sw2v run.
properties:
  name:
    default: starter
    description: Everything is written to `results/NAME/`.
    minLength: 1
    title: Name
    type: string
  corpus:
    anyOf:
    - type: string
    - items:
        type: string
      type: array
    default:
    - brown
    - reuters
    - gutenberg
    - abc
    - movie_reviews
    - state_union
    description: A file, folder, glob or catalogue name, or a list of them.
    title: Corpus
  background:
    anyOf:
    - type: string
    - items:
        type: string
      type: array
    default:
    - auto
    description: 'General text that is trained together with the corpus: `none`, a corpus as above, or
      `auto`,

      which gives the starter''s corpora to an English corpus of under 5M tokens.'
    title: Background
  seed:
    default: 1
    description: Seeds every random choice. With one thread, equal seeds give equal vectors.
    exclusiveMaximum: 4294967296
    minimum: 0
    title: Seed
    type: integer
  language:
    default: en
    description: The language code of the corpus and the lexicon, such as `it`.
    minLength: 1
    title: Language
    type: string
  lexicon:
    default: auto
    description: '`auto` (the language''s wordnet: for English, WordNet 3.0), a catalogue name, or a file:

      WN-LMF, an OMW tab file or a table of synsets.'
    minLength: 1
    title: Lexicon
    type: string
  glossary:
    anyOf:
    - minLength: 1
      type: string
    - type: 'null'
    default: null
    description: Your own glossary (CSV or TSV). It wins over the extracted one and is never overwritten.
    title: Glossary
  new_senses:
    default: true
    description: Add the glossary's terms to the lexicon as senses.
    title: New Senses
    type: boolean
  text:
    $ref: '#/$defs/TextSettings'
    default:
      layout: auto
      lowercase: true
      field: text
      encoding: utf-8
      long_tokens: refuse
  network:
    $ref: '#/$defs/NetworkSettings'
    default:
      gloss_edges: first
      edges: []
  connect:
    $ref: '#/$defs/ConnectSettings'
    default:
      delta: 100.0
      unit: paragraph
  training:
    $ref: '#/$defs/TrainingSettings'
    default:
      input: both
      output: both
      units: synsets
      architecture: cbow
      loss: negative
      dimensions: 300
      window: 8
      epochs: 5
      min_count: 5
      sample: 0.0001
      negative: 5
      rate: null
  completion:
    $ref: '#/$defs/CompletionSettings'
    default:
      enabled: true
      sense_order: true
      examples: true
  definitions:
    $ref: '#/$defs/DefinitionSettings'
    default:
      seeds: []
      pool: []
      pool_size: 6000
      iterations: 200
      batch: 1
      updates:
      - 100
      paper_seeds: []
      rounds: 3
      round_size: 150
      tests:
      - w00
      - deft
      min_score: 0.15
      max_parsed: 100000
  evaluation:
    $ref: '#/$defs/EvaluationSettings'
    default:
      systems:
      - default
      benchmarks:
      - simlex
      - ws353
      - semcor
      pairs: []
      sense_pairs: {}
      field_senses: []
      chapters: []
      rare_senses: []
      glossary: null
      vectors: {}
      semcor_documents: 20
      development_only: false
      resamples: 1000
  study:
    $ref: '#/$defs/StudySettings'
    default:
      configurations:
      - words-words
      - words-senses
      - words-both
      - senses-words
      - senses-senses
      - senses-both
      - both-words
      - both-senses
      - both-both
      systems: {}
      seeds: []
      corpora: {}
      deltas:
      - 25.0
      - 50.0
      - 100.0
      - 200.0
      - 400.0
      - 1000.0
      linker_tokens: 5000000
      linker_configurations:
      - words-words
      - words-senses
      - words-both
      - senses-words
      - senses-senses
      - senses-both
      - both-words
      - both-senses
      - both-both
      neighbours:
      - company.n.02
      - school.n.07
      training: {}
  systems:
    default: {}
    description: 'Variants of this config by name, such as `{small: {training: {dimensions: 50}}}`. List
      one

      under `evaluation.systems` to build and score it.'
    patternProperties:
      ^[A-Za-z0-9][A-Za-z0-9_.-]*$:
        additionalProperties: true
        type: object
    title: Systems
    type: object
title: Settings
type: object
