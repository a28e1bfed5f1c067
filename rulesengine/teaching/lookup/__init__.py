"""From a question as it is typed to the rules that answer it. docs/course.md tells how."""
