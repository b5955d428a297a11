{% if problem.layout == Layout::Icpc -%}
problem_format_version: 2025-09
type: pass-fail
{%- else -%}
problem_format_version: legacy
validation: custom
{%- endif %}
name: {{ TITLE }}
uuid: {{ self.uuid() }}
# Add your own credits, source and licence.
limits:
{%- if problem.layout == Layout::Icpc %}
  time_limit: {{ problem.limits.seconds }}.0
{%- endif %}
  memory: {{ problem.limits.memory_mib }}
  output: {{ problem.limits.output_mib }}

