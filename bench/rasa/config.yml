# Rasa 3.6's default pipeline, written out so that the options of `npm run bench` can set DIET's training.
recipe: default.v1
assistant_id: sportello-peer
language: en

pipeline:
  - name: WhitespaceTokenizer
  - name: RegexFeaturizer
  - name: LexicalSyntacticFeaturizer
  - name: CountVectorsFeaturizer
  - { name: CountVectorsFeaturizer, analyzer: char_wb, min_ngram: 1, max_ngram: 4 }
  - { name: DIETClassifier, epochs: 100, constrain_similarities: true, random_seed: 1 }
  - name: EntitySynonymMapper
  - { name: ResponseSelector, epochs: 100, constrain_similarities: true }
  - { name: FallbackClassifier, threshold: 0.3, ambiguity_threshold: 0.1 }

# Forms need only rules. The other default policies learn from stories, and would add model passes to each turn.
policies:
  - name: RulePolicy
