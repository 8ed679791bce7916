// `firebase deploy` by firebase-tools' own code, from reading firebase.json to the last line that it prints.
// Only the calls to Google are left out: what they would have changed goes to the file that DEPLOYED names.
import "./guard.js";
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
const tool = (name) => require(`firebase-tools/lib/${name}`);
const replace = (name, exports) => {
  require.cache[require.resolve(`firebase-tools/lib/${name}`)] = { loaded: true, exports };
};

const [command, ...words] = process.argv.slice(2);
if (command !== "deploy") process.exit(0);
const given = (flag) => words[words.indexOf(flag) + 1];
const rules = {};
const nothing = async () => {};

replace("rtdb", {
  updateRules: async (_, instance, text, { dryRun } = {}) => {
    if (!dryRun) rules[instance] = JSON.parse(text);
  },
});
replace("deploy/hosting", {
  prepare: async (context, options) => {
    context.hosting = { deploys: tool("hosting/config").hostingConfig(options).map((config) => ({ config })) };
  },
  deploy: nothing,
  release: nothing,
});
for (const unused of ["firestore", "functions", "storage", "remoteconfig", "extensions", "dataconnect", "apphosting"]) {
  replace(`deploy/${unused}`, {});
}
replace("commands/deploy", {});
replace("frameworks", {});

process.env.IS_FIREBASE_CLI = "true";
tool("logger").useConsoleLoggers();
// Google would have told it these two: the project's default database and its default site.
const project = given("--project");
const options = { project, only: given("--only"), instance: `${project}-default-rtdb`, site: process.env.SITE };
options.config = tool("config").Config.load(options);
const validate = tool("firebaseConfigValidate").getValidator();
if (!validate(options.config.src)) throw new Error(JSON.stringify(validate.errors));
await tool("deploy").deploy(options.only.split(","), options);
writeFileSync(process.env.DEPLOYED, JSON.stringify(rules));
