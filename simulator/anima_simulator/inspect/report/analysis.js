byId("run").textContent = `${data.analysis.rows.toLocaleString("en")} rows, ${data.analysis.character_hours} hours of play`;
