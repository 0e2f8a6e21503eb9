import { answer, http, type Replay } from "../api/client";
import { upload } from "../api/upload";
import { address } from "../ui/address";
import { pageSize } from "../ui/list";

export const listReplays = (status?: Replay["status"], cursor?: string) =>
  answer(http.GET("/replays", { params: { query: { status, cursor, limit: pageSize } } }));

export const getReplay = (sha256: string) => answer(http.GET("/replays/{sha256}", { params: { path: { sha256 } } }));

export const retryReplay = (sha256: string) =>
  answer(http.POST("/replays/{sha256}/retry", { params: { path: { sha256 } } }));

export const uploadReplay = (file: File, signal: AbortSignal, onProgress: (sent: number) => void) =>
  upload<Replay>(address("/api/v1/replays", { name: file.name }), file, signal, onProgress);
