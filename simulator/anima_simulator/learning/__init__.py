"""From journals to changes in the documents: analysis, calibration, tuning and preferences."""
