import "../style/playground-page.css";
import "../../playground/main.ts";
