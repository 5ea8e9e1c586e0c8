// Shows the rest of examples/tour, and rolls its servers to another image while a client reads from the app.
import { setTimeout as sleep } from "node:timers/promises";
import { cdktf, prepareFolder } from "./example";
import { type Deployed, heading, pageAt, showKubectl } from "./show";

const NEW_IMAGE = "flatcar-beta";
const SHOW_DIARY = "exec deployment/diary -- cat /data/diary";
const PAUSE_MS = 200;

export async function tour(deployed: Deployed, site: object, url: string): Promise<void> {
  const { lab, project, folder } = deployed;
  for (const command of ["get ingress,pvc", "top nodes", SHOW_DIARY]) await showKubectl(deployed, command);

  heading(`cdktf deploy, with the image ${NEW_IMAGE} and a client on ${url}`);
  await prepareFolder(folder, "tour", { ...site, image: NEW_IMAGE });
  const rolled = new AbortController();
  const answers: boolean[] = [];
  const read = async (): Promise<void> => {
    for (; !rolled.signal.aborted; await sleep(PAUSE_MS)) answers.push(Boolean(await pageAt(lab, url)));
  };
  await Promise.all([read(), cdktf(project, folder, "deploy").finally(() => rolled.abort())]);
  console.log(`${answers.filter(Boolean).length} of ${answers.length} requests were answered during the roll.`);
  await showKubectl(deployed, SHOW_DIARY);
}
