"""What teachers use across the apps."""
