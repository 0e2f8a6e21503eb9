// The pages that a signed-in person can reach, and who may see each.
import type { ComponentChildren } from "preact";
import { AccountPage } from "../account/AccountPage";
import { AssetsPage } from "../admin/assets/AssetsPage";
import { ReanalysesPage } from "../admin/assets/ReanalysesPage";
import { GamesPage } from "../admin/games/GamesPage";
import { KnownAnswersPage } from "../admin/known/KnownAnswersPage";
import { PickPage } from "../admin/known/PickPage";
import { MachinesPage } from "../admin/people/MachinesPage";
import { PeoplePage } from "../admin/people/PeoplePage";
import { ProfilePage } from "../admin/people/ProfilePage";
import { WebhookPage } from "../admin/webhooks/WebhookPage";
import { WebhooksPage } from "../admin/webhooks/WebhooksPage";
import { AppealsPage } from "../appeals/AppealsPage";
import { BulkPage } from "../appeals/BulkPage";
import { AuditPage } from "../audit/AuditPage";
import { CasePage } from "../case/CasePage";
import { LinksPage } from "../links/LinksPage";
import { FinishedPage, LivePage } from "../live/LivePage";
import { WatchPage } from "../live/WatchPage";
import { MatchesPage } from "../matches/MatchesPage";
import { MatchPage } from "../matches/MatchPage";
import { PlayerPage } from "../players/PlayerPage";
import { PlayersPage } from "../players/PlayersPage";
import { QueuePage } from "../queue/QueuePage";
import { ReplaysPage } from "../replays/ReplaysPage";
import { StatisticsPage } from "../statistics/StatisticsPage";
import type { Need } from "./context";

/** The navigation, in its order. A section links to the first of its pages that the person may see. */
export const sections = [
  "Queue",
  "Appeals",
  "Players",
  "Live",
  "Matches",
  "Replays",
  "Statistics",
  "Audit",
  "Administration",
] as const;

export interface Page {
  /** Its parameters, such as :id, become the component's props. */
  path: string;
  component: (props: never) => ComponentChildren;
  section?: (typeof sections)[number];
  /** By default, a reviewer. */
  needs?: Need;
}

const administration = { section: "Administration", needs: "administrator" } as const;

export const pages: Page[] = [
  { path: "/", component: QueuePage, section: "Queue" },
  { path: "/cases/:id", component: CasePage, section: "Queue" },
  { path: "/appeals", component: AppealsPage, section: "Appeals", needs: "senior" },
  { path: "/appeals/bulk", component: BulkPage, section: "Appeals", needs: "senior" },
  { path: "/players", component: PlayersPage, section: "Players", needs: "unblinded" },
  { path: "/players/:game/:id", component: PlayerPage, section: "Players", needs: "unblinded" },
  { path: "/live", component: LivePage, section: "Live", needs: "watcher" },
  { path: "/live/finished", component: FinishedPage, section: "Live", needs: "watcher" },
  { path: "/live/:game/:id", component: WatchPage, section: "Live", needs: "watcher" },
  { path: "/matches", component: MatchesPage, section: "Matches", needs: "unblinded" },
  { path: "/matches/:game/:id", component: MatchPage, section: "Matches", needs: "unblinded" },
  { path: "/statistics", component: StatisticsPage, section: "Statistics", needs: "senior" },
  { path: "/replays", component: ReplaysPage, section: "Replays", needs: "senior" },
  { path: "/account", component: AccountPage, needs: "spectator" },
  { path: "/audit", component: AuditPage, section: "Audit", needs: "administrator" },
  { path: "/admin/people", component: PeoplePage, ...administration },
  { path: "/admin/people/:name", component: ProfilePage, ...administration },
  { path: "/admin/machines", component: MachinesPage, ...administration },
  { path: "/admin/machines/:name", component: ProfilePage, ...administration },
  { path: "/admin/games", component: GamesPage, ...administration },
  { path: "/admin/links", component: LinksPage, ...administration },
  { path: "/admin/known-answers", component: KnownAnswersPage, ...administration },
  { path: "/admin/known-answers/pick", component: PickPage, ...administration },
  { path: "/admin/webhooks", component: WebhooksPage, ...administration },
  { path: "/admin/webhooks/:id", component: WebhookPage, ...administration },
  { path: "/admin/assets", component: AssetsPage, ...administration },
  { path: "/admin/reanalyses", component: ReanalysesPage, ...administration },
];
