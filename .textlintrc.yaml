# For the Japanese edition. See "Translating" in docs/authoring.md.
rules:
  preset-ja-technical-writing:
    no-mix-dearu-desumasu:
      preferInHeader: ""
      preferInBody: ですます
      preferInList: ですます
    sentence-length:
      max: 100
      skipPatterns: ["/`[^`]+`/"]
