export const LOGO = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16" aria-hidden="true"><path d="M8 .5l6.5 2.2v5c0 3.6-2.6 6.4-6.5 7.8-3.9-1.4-6.5-4.2-6.5-7.8v-5z" fill="#00897b"/><path d="M4.6 7.5h1.7V11H4.6zm2.55-1.5h1.7v5h-1.7zM9.7 4.2h1.7V11H9.7z" fill="#fff"/></svg>`;
export const FAVICON = LOGO.replace(' aria-hidden="true"', "");
