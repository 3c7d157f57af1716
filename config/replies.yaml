# Where candidate replies come from, and how the best is chosen. See docs/replies.md.

ranker:
  # final = prior * cond, each the weighted mean of those of its scores that the ranker has.
  prior: { human_vs_rand: 0.5, human_vs_machine: 0.5 }
  cond: { updown: 1, depth: 0.48, width: -0.5 }
  # The published DialogRPT in place of the compact ranker. The folder is relative to this file.
  # dialogrpt:
  #   folder: ../dialogrpt
  #   heads: [human_vs_rand, updown]

# Language models that offer wordings beside the composer's. An endpoint is sent what customers type.
generators: []
#  - type: local
#    model: HuggingFaceTB/SmolLM2-1.7B-Instruct
#  - type: endpoint
#    url: http://127.0.0.1:8080/v1
#    model: default
#    keyVariable: LLM_API_KEY

# How long a turn waits for them.
deadlineMs: 1500

# What they are told.
inputs:
  knowledge: true
  persona: true
  emotion: true
  error: true
  reaction: true
  history: true
