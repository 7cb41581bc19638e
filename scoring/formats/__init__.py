"""Readers and writers of sheets, workbooks, question banks and LMS reports."""
