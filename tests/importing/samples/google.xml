<?xml version="1.0" encoding="UTF-8"?>
<rss version="2.0" xmlns:g="http://base.google.com/ns/1.0">
  <channel>
    <title>Desk Things</title>
    <item>
      <g:id>pen</g:id>
      <title>Brass Pen &amp; Case</title>
      <description><![CDATA[<p>Heavy in the hand.</p>]]></description>
      <link>https://shop.example/pen</link>
      <g:image_link>https://shop.example/p.jpg</g:image_link>
      <g:price>30.50 GBP</g:price>
      <g:availability>in_stock</g:availability>
      <g:product_type>Office &gt; Pens</g:product_type>
      <g:shipping>
        <g:country>GB</g:country>
        <g:price>3.00 GBP</g:price>
        <g:max_handling_time>1</g:max_handling_time>
        <g:max_transit_time>3</g:max_transit_time>
      </g:shipping>
    </item>
    <item>
      <g:id>ink</g:id>
      <g:title>Sepia Ink</g:title>
      <g:price>9.25 GBP</g:price>
      <g:availability>preorder</g:availability>
    </item>
  </channel>
</rss>
