// Keeps the token for as long as a tab of the console is open.

const KEY = "token";
/** How long a new tab waits for an open one to share its token, in milliseconds. */
const PATIENCE = 150;

const tabs = new BroadcastChannel("session");
tabs.addEventListener("message", ({ data }) => {
  if (data.token) signIn(data.token);
  else if (token()) tabs.postMessage({ token: token() });
});

export const token = () => sessionStorage.getItem(KEY) ?? "";

/** @param {string} text A token, or a link that holds one. Neither has other than visible ASCII. */
export const signIn = (text) => sessionStorage.setItem(KEY, text.replace(/^.*#token=|[^!-~]/g, ""));

/** Takes the token out of the address, and so out of the history. Else asks the other tabs. */
export async function resume() {
  if (location.hash.startsWith("#token=")) {
    signIn(location.hash);
    history.replaceState(null, "", "#/");
  } else if (!token()) {
    tabs.postMessage({});
    await new Promise((done) => setTimeout(done, PATIENCE));
  }
}
