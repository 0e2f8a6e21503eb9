import "./styles/tokens.css";
import "./styles/base.css";
import { render } from "preact";
import { App } from "./shell/App";
import { restoreTheme } from "./shell/theme";

const root = document.getElementById("app");
if (!root) throw new Error("index.html has no #app element");
restoreTheme();
render(<App />, root);
