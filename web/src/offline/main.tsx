import "../styles/tokens.css";
import "../styles/base.css";
import { render } from "preact";
import { restoreTheme } from "../shell/theme";
import { OfflinePage } from "./OfflinePage";

const root = document.getElementById("app");
if (!root) throw new Error("the page has no #app element");
restoreTheme();
render(<OfflinePage />, root);
