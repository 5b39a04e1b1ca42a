// The script of the playground that goes with the element.
import "./index.ts";
import "../playground/main.ts";
