// Shows each <time> in the reader's own zone.

const pageLanguage = document.documentElement.lang;
// The browser's own variety of the page's language, so that a British reader gets British dates.
export const locale = navigator.languages.find((tag) => tag.startsWith(pageLanguage)) ?? pageLanguage;

const format = new Intl.DateTimeFormat(locale, {
  weekday: "short",
  day: "numeric",
  month: "short",
  year: "numeric",
  hour: "numeric",
  minute: "2-digit",
  timeZoneName: "short",
});

export function showLocalTimes(within) {
  for (const time of within.querySelectorAll("time[datetime]")) {
    time.textContent = format.format(new Date(time.dateTime));
  }
}

showLocalTimes(document);
