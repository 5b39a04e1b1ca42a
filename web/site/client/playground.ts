import "../style/index.css";
import "../../playground/main.ts";
