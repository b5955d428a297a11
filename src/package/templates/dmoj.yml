# On the site, set the limits to {{ problem.limits.seconds }} s and {{ problem.limits.memory_mib }} MiB.
checker:
  name: bridged
  args: {files: checker.cpp, lang: CPP17, type: testlib}
output_limit_length: {{ problem.limits.output_mib * 1024 * 1024 }}
test_cases:
{%- for input in problem.inputs %}
{%- let files = self.case_files(loop.index0, input) %}
- {in: {{ files[0] }}, out: {{ files[1] }}, points: {% if loop.first && !loop.last %}0{% else %}1{% endif %}}
{%- endfor %}

