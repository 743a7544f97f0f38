"""The pipeline that turns a course folder into narrated, captioned videos."""
