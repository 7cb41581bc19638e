"""The only code that uses pylti1p3. It takes our records, and raises the errors in `lms.errors`."""
