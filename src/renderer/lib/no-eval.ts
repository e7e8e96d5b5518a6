import { z } from 'zod'

// The content policy forbids the compiled checks that zod would otherwise try. This must run before any schema is made.
z.config({ jitless: true })
