/** Prints how long a first sandbox takes to answer, its import included, and then the mean of further ones. */
const FURTHER = 20;

async function timeToAnswer(): Promise<number> {
  const start = performance.now();
  const { sandbox } = await import("@kubewright/sandbox");
  const box = await sandbox({ kubernetesVersion: "1.34" });
  const { ok } = await box.fetch(`${box.url}/api/v1/namespaces/default`);
  if (!ok) throw new Error("The sandbox has no default namespace.");
  const elapsed = performance.now() - start;
  await box.close();
  return elapsed;
}

const first = await timeToAnswer();
let further = 0;
for (let count = 0; count < FURTHER; count++) further += (await timeToAnswer()) / FURTHER;
console.log(JSON.stringify({ first, further }));

export {};
