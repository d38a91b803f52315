"""The ga4kit command: config, code generation and local tools."""
