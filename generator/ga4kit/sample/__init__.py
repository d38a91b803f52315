"""A seeded synthetic export of an online shop."""

from ga4kit.sample.writer import ADS_CUSTOMER_ID, ADS_FOLDER, Summary, write_sample

__all__ = ["ADS_CUSTOMER_ID", "ADS_FOLDER", "Summary", "write_sample"]
