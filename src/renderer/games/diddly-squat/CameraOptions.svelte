<p class="quiet">Place the seats and the pot under Camera, once the game has begun.</p>
