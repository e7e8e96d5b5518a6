<svg viewBox="0 0 200 100" role="img" aria-label="A phone lying on a pile of books, with its camera over the edge">
  <path d="M100 25 80 90H176z" fill="var(--gold)" opacity="0.25" />
  <rect x="22" y="75" width="54" height="15" rx="2" fill="#b3261e" />
  <rect x="27" y="59" width="47" height="15" rx="2" fill="#2f6db5" />
  <rect x="23" y="43" width="52" height="15" rx="2" fill="#3d8a63" />
  <rect x="28" y="27" width="50" height="15" rx="2" fill="#b9772a" />
  <path d="M28 82.5H70M33 66.5H68M29 50.5H69M34 34.5H72" stroke="#fff8" stroke-width="2" />
  <rect x="46" y="20" width="61" height="6" rx="3" fill="var(--text)" />
  <rect x="42" y="9" width="28" height="10" rx="2" fill="var(--quiet)" />
  <circle cx="100" cy="26" r="4" fill="var(--gold)" />
  <path d="M5 92H195" stroke="var(--quiet)" stroke-width="3" stroke-linecap="round" />
  <rect x="118" y="81" width="9" height="9" rx="2" fill="var(--text)" />
  <rect x="134" y="81" width="9" height="9" rx="2" fill="var(--text)" />
</svg>
