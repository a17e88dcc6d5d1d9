// An import's upload page and its preview, for a list, a competition's table or a group.
//
// The upload form has the field `#file` and the notice `#kept`. The preview's form is marked
// `data-preview`, and templates/lists/parts/import_grid.html has its parts.

import { forget, keepChoices, keepFiles } from "./importing/kept.js";
import { sendInPlace } from "./importing/updating.js";
import { checkUploads } from "./importing/uploading.js";

// The preview answers a post, for which Back and a reload would show the browser's error page.
// This makes them ask for the upload page instead.
history.replaceState(null, "", location.href);
keepFiles();
checkUploads();
sendInPlace({ updated: keepChoices, stored: forget });
